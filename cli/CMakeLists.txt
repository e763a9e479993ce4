add_executable(hearth)
hearth_add_sources(hearth)
target_link_libraries(hearth PRIVATE hearth_gui CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS HEARTH_VERSION="${PROJECT_VERSION}")
