find_package(CURL REQUIRED)

add_library(hearth_deploy STATIC)
hearth_add_sources(hearth_deploy ${CMAKE_CURRENT_SOURCE_DIR})
target_precompile_headers(hearth_deploy REUSE_FROM hearth_core)
target_compile_definitions(hearth_deploy INTERFACE HEARTH_DEPLOY)
target_link_libraries(hearth_deploy PUBLIC hearth_core PRIVATE CURL::libcurl)
