add_library(hearth_core STATIC)
hearth_add_sources(hearth_core ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB calls CONFIGURE_DEPENDS analysis/rules/*.cpp)
list(TRANSFORM calls REPLACE ".*/(.+)\\.cpp" "\\1()")
list(JOIN calls ", " calls)
configure_file(analysis/rulesets.cpp.in rulesets.cpp @ONLY)
target_sources(hearth_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/rulesets.cpp)

target_include_directories(hearth_core PUBLIC ${PROJECT_SOURCE_DIR})
# RE2's own flags for threads would not fit the precompiled header.
target_include_directories(hearth_core SYSTEM PRIVATE ${Re2_INCLUDE_DIRS} ${Valijson_INCLUDE_DIR})
target_precompile_headers(hearth_core PRIVATE ${HEARTH_CORE_HEADERS})
target_link_libraries(hearth_core
    PUBLIC Qt6::Core
    PRIVATE PkgConfig::Git PkgConfig::Graphviz PkgConfig::LibYaml PkgConfig::Mpfr ${Re2_LINK_LIBRARIES}
        PkgConfig::YamlCpp
    INTERFACE hearth_resources $<TARGET_OBJECTS:hearth_resources>)
