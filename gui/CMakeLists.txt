add_library(hearth_gui STATIC)
hearth_add_sources(hearth_gui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(hearth_gui PROPERTIES AUTOMOC ON)
target_precompile_headers(hearth_gui PRIVATE ${HEARTH_WIDGET_HEADERS})
target_compile_options(hearth_gui PRIVATE ${HEARTH_LIGHT_OPTIMIZATION})
target_link_libraries(hearth_gui
    PUBLIC hearth_editing Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::PrintSupport Qt6::Svg)

if(HEARTH_DEPLOY)
    target_link_libraries(hearth_gui PUBLIC hearth_deploy)
    find_package(Qt6Keychain QUIET)
    if(Qt6Keychain_FOUND)
        target_link_libraries(hearth_gui PRIVATE qt6keychain)
        target_compile_definitions(hearth_gui PRIVATE HEARTH_KEYCHAIN)
    else()
        message(STATUS "Without QtKeychain, a cloud's password is kept in memory only")
    endif()
endif()
