include(GNUInstallDirs)

# The program writes its own manual page and completions.
add_custom_command(OUTPUT hearth.1 hearth.bash _hearth hearth.fish DEPENDS hearth
    COMMAND hearth manual > hearth.1
    COMMAND hearth completion > hearth.bash
    COMMAND hearth completion zsh > _hearth
    COMMAND hearth completion fish > hearth.fish)
add_custom_target(hearth_help ALL DEPENDS hearth.1 hearth.bash _hearth hearth.fish)

set(share ${CMAKE_INSTALL_DATADIR})
set(HEARTH_ZSH_COMPLETIONS ${share}/zsh/site-functions CACHE STRING
    "The folder that the completions for zsh are installed into")
install(TARGETS hearth hearth-window)
install(FILES hearth.desktop DESTINATION ${share}/applications)
install(FILES hearth.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES hearth.xml DESTINATION ${share}/mime/packages)
install(FILES org.hearth.Hearth.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hearth.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hearth.bash
    DESTINATION ${share}/bash-completion/completions RENAME hearth)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_hearth DESTINATION ${HEARTH_ZSH_COMPLETIONS})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hearth.fish DESTINATION ${share}/fish/vendor_completions.d)
install(DIRECTORY ../resources/examples DESTINATION ${share}/hearth)
install(DIRECTORY ../docs DESTINATION ${share}/doc/hearth)
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE ../resources/icons/NOTICE
    DESTINATION ${share}/doc/hearth)
