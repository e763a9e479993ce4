# Compiler settings that every target shares.

add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${HEARTH_STRICT}>:-Werror>)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options(-fpch-preprocess)
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

set(HEARTH_CORE_HEADERS
    <QCoreApplication> <QHash> <QList> <QMap> <QRect> <QRegularExpression> <QSet> <QStringList>
    <algorithm> <functional> <memory> <optional> <variant>)
set(HEARTH_WIDGET_HEADERS ${HEARTH_CORE_HEADERS}
    <QApplication> <QBoxLayout> <QGraphicsItem> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QPushButton> <QToolButton>)

# Adds the sources in and below the current folder to a target.
function(hearth_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
endfunction()
