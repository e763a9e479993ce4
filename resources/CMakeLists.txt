# An object library, so that the linker keeps the code that registers the files.
add_library(hearth_resources OBJECT)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalog/*.yaml examples/*.hearth icons/*.svg lessons/* patterns/*.hearth *.json *.qss *.yaml)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(APPEND files "<file alias=\"icons/hearth.svg\">${PROJECT_SOURCE_DIR}/packaging/hearth.svg</file>")
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT hearth.qrc CONTENT "<RCC><qresource>\n@entries@\n</qresource></RCC>\n")
target_sources(hearth_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hearth.qrc)
set_target_properties(hearth_resources PROPERTIES AUTORCC ON)
target_link_libraries(hearth_resources PRIVATE Qt6::Core)
