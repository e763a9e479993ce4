# An ordinary build only compiles the fuzzer, so that it is kept working and is linted.
if(NOT HEARTH_FUZZ)
    add_library(hot_fuzzer OBJECT sourcefuzzer.cpp)
    target_compile_definitions(hot_fuzzer PRIVATE ROOT_FILE="main.yaml")
    target_compile_options(hot_fuzzer PRIVATE -O0)
    target_link_libraries(hot_fuzzer PRIVATE hearth_exporters hearth_importers)
    return()
endif()

function(hearth_add_fuzzer target root)
    add_executable(${target} sourcefuzzer.cpp)
    target_compile_definitions(${target} PRIVATE ROOT_FILE="${root}")
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${target} PRIVATE hearth_exporters hearth_importers)
endfunction()

hearth_add_fuzzer(hot_fuzzer main.yaml)
hearth_add_fuzzer(hcl_fuzzer main.tf)
