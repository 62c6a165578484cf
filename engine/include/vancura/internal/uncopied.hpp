// A member that moves with its owner and stays behind when it is copied. Not part of the stable
// interface.
#pragma once

namespace vancura {

template <class T>
struct Uncopied {
    T value;

    Uncopied() = default;
    Uncopied(const Uncopied& /*other*/) {}
    Uncopied(Uncopied&&) noexcept = default;
    /// What is assigned to keeps its own.
    Uncopied& operator=(const Uncopied& /*other*/) { return *this; }
    Uncopied& operator=(Uncopied&& /*other*/) noexcept { return *this; }
    ~Uncopied() = default;
};

}  // namespace vancura
