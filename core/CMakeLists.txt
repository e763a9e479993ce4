add_library(hearth_core STATIC)
hearth_add_sources(hearth_core ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(hearth_core PUBLIC ${PROJECT_SOURCE_DIR})
target_precompile_headers(hearth_core PRIVATE ${HEARTH_CORE_HEADERS})
target_link_libraries(hearth_core
    PUBLIC Qt6::Core
    PRIVATE PkgConfig::Git PkgConfig::Graphviz PkgConfig::LibYaml PkgConfig::YamlCpp
    INTERFACE hearth_resources $<TARGET_OBJECTS:hearth_resources>)
