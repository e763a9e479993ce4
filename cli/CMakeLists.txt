add_library(hearth_cli STATIC)
hearth_add_sources(hearth_cli ${CMAKE_CURRENT_SOURCE_DIR})
get_target_property(sources hearth_cli SOURCES)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp|widgets/[^/]*)$")
set_target_properties(hearth_cli PROPERTIES SOURCES "${sources}")
target_link_libraries(hearth_cli
    PUBLIC hearth_editing $<TARGET_NAME_IF_EXISTS:hearth_deploy> CLI11::CLI11)
target_compile_definitions(hearth_cli PUBLIC HEARTH_VERSION="${PROJECT_VERSION}")
target_compile_options(hearth_cli PUBLIC ${HEARTH_LIGHT_OPTIMIZATION})

add_executable(hearth-window)
hearth_add_sources(hearth-window ${CMAKE_CURRENT_SOURCE_DIR}/widgets)
target_link_libraries(hearth-window PRIVATE ${HEARTH_ALLOCATOR} hearth_cli hearth_gui)

add_executable(hearth main.cpp)
target_link_libraries(hearth PRIVATE ${HEARTH_ALLOCATOR} hearth_cli)
add_dependencies(hearth hearth-window)
