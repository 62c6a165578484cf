# Runs one suite of the public test data, or says why not, which CTest reports as a skip.
if("$ENV{VANCURA_TEST_DATA}" STREQUAL "")
    message("VANCURA_TEST_DATA is not set")
else()
    execute_process(COMMAND ${TESTS} --test-suite=${SUITE} COMMAND_ERROR_IS_FATAL ANY)
endif()
