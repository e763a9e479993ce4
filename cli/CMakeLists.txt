add_executable(hearth)
hearth_add_sources(hearth ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hearth PRIVATE hearth_gui CLI11::CLI11)
target_compile_definitions(hearth PRIVATE HEARTH_VERSION="${PROJECT_VERSION}")
