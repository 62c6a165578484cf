// Exits with 0 on a CPU whose PEXT instruction is fast. The build runs it to choose its tables.
#if defined(__x86_64__)
#include <cpuid.h>

int main() {
    unsigned signature = 0;
    unsigned vendor = 0;
    unsigned unused = 0;
    __get_cpuid(0, &unused, &vendor, &unused, &unused);
    __get_cpuid(1, &signature, &unused, &unused, &unused);
    const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);

    // AMD and Hygon before Zen 3, family 19h, offer the instruction but run it in microcode.
    const bool fast =
        vendor == signature_INTEL_ebx || (vendor == signature_AMD_ebx && family >= 0x19);
    return fast && __builtin_cpu_supports("bmi2") ? 0 : 1;
}
#else
int main() {
    return 1;
}
#endif
