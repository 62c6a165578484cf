# One binary for every x86-64: the program is built once for each CPU level, and cli/main.cpp chooses.
#
# A build with VANCURA_LEVEL makes that level's copy as one object, in which every symbol but its
# entry is local. Otherwise baseline code could be linked to that copy's standard templates, and die
# of an illegal instruction. The copy leaves out the embedded files, and the one source with static
# initialisers, which would run before the choice is made; it gets both from the baseline.
#
# The baseline's build is given those objects in VANCURA_LEVEL_OBJECTS.

if(VANCURA_LEVEL)
    set(entry vancura_main_${VANCURA_LEVEL})
    target_compile_definitions(vancura_cli PRIVATE vancura_main=${entry})
    set(archives)
    foreach(layer cli play analysis console uci search engine)
        list(APPEND archives $<TARGET_FILE:vancura_${layer}>)
    endforeach()
    add_custom_command(OUTPUT level.o
        COMMAND ${CMAKE_CXX_COMPILER} -r -flto=auto -flinker-output=nolto-rel -fwhole-program
                -fno-use-linker-plugin ${vancura_code_flags}
                "$<TARGET_OBJECTS:vancura_cli>" "$<TARGET_OBJECTS:vancura_play>"
                "$<TARGET_OBJECTS:vancura_analysis>" "$<TARGET_OBJECTS:vancura_console>"
                "$<TARGET_OBJECTS:vancura_uci>" "$<TARGET_OBJECTS:vancura_search>"
                "$<TARGET_OBJECTS:vancura_engine>" -o level.o
        DEPENDS ${archives}
        COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(level DEPENDS level.o)
elseif(VANCURA_LEVEL_OBJECTS)
    target_sources(vancura PRIVATE ${VANCURA_LEVEL_OBJECTS})
    target_compile_definitions(vancura PRIVATE VANCURA_CPU_LEVELS)
endif()
