add_executable(windowbench windowbench.cpp)
set_target_properties(windowbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY . UNITY_BUILD OFF)
target_link_libraries(windowbench PRIVATE ${HEARTH_ALLOCATOR} hearth_gui Qt6::Test)
target_compile_options(windowbench PRIVATE -O0)
