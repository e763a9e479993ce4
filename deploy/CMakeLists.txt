find_package(CURL REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network)

add_library(hearth_deploy STATIC)
hearth_add_sources(hearth_deploy ${CMAKE_CURRENT_SOURCE_DIR})
target_precompile_headers(hearth_deploy PRIVATE ${HEARTH_CORE_HEADERS})
target_compile_definitions(hearth_deploy INTERFACE HEARTH_DEPLOY)
target_compile_options(hearth_deploy PRIVATE ${HEARTH_LIGHT_OPTIMIZATION})
target_link_libraries(hearth_deploy
    PUBLIC hearth_editing PRIVATE CURL::libcurl Qt6::Network)
