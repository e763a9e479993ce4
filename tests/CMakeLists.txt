# Links the test classes of some folders into one program, and gives CTest one test for each class.
function(hearth_add_tests target)
    cmake_parse_arguments(ARG "" "" "FOLDERS;HEADERS;LIBRARIES" ${ARGN})
    add_executable(${target})
    hearth_add_sources(${target} support ${ARG_FOLDERS})
    add_dependencies(${target} hearth)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY .)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARG_LIBRARIES})
    target_precompile_headers(${target} PRIVATE ${ARG_HEADERS} <QTest>)
    target_compile_options(${target} PRIVATE -O0)
    target_compile_definitions(${target} PRIVATE
        HEARTH_PROGRAM="$<TARGET_FILE:hearth>" HEARTH_SOURCE="${PROJECT_SOURCE_DIR}")

    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES
            TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
    endforeach()
endfunction()

hearth_add_tests(core_tests
    FOLDERS core exporters importers editing cli HEADERS ${HEARTH_CORE_HEADERS}
    LIBRARIES hearth_editing)
hearth_add_tests(gui_tests
    FOLDERS gui HEADERS ${HEARTH_WIDGET_HEADERS} LIBRARIES hearth_gui)

if(HEARTH_DEPLOY)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    target_compile_definitions(core_tests PRIVATE HEARTH_CAN_DEPLOY)
    hearth_add_tests(deploy_tests FOLDERS deploy HEADERS ${HEARTH_CORE_HEADERS}
        LIBRARIES hearth_deploy hearth_exporters Qt6::Network)
    set_tests_properties(enginelabtest PROPERTIES TIMEOUT 600)
endif()
