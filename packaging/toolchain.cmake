# Compiler settings that every target shares.

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${HEARTH_STRICT}>:-Werror>)
endif()
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options(-fpch-preprocess)
endif()

find_program(MOLD mold)
if(MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

# Large designs spend a fifth of their time in the system's allocator. The sanitizers bring their own.
find_library(MIMALLOC mimalloc)
set(HEARTH_ALLOCATOR $<$<AND:$<CONFIG:Release>,$<BOOL:${MIMALLOC}>>:${MIMALLOC}>)

set(HEARTH_CORE_HEADERS
    <QCoreApplication> <QHash> <QList> <QMap> <QRect> <QRegularExpression> <QSet> <QStringList>
    <algorithm> <functional> <memory> <optional> <variant>)
set(HEARTH_WIDGET_HEADERS ${HEARTH_CORE_HEADERS}
    <QApplication> <QBoxLayout> <QGraphicsItem> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QPushButton> <QToolButton>)

# Adds the sources in and below some folders to a target. A unity build, which is much
# faster, compiles each folder as one unit: names that are local to a file must be unique in its folder.
function(hearth_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        if(NOT HEARTH_DEPLOY)
            list(FILTER sources EXCLUDE REGEX "/deploy/[^/]*$")
        endif()
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# For code that only wires widgets or options together, where -O2 costs build time and gains nothing.
set(HEARTH_LIGHT_OPTIMIZATION $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
