include(GNUInstallDirs)

install(TARGETS hearth)
install(FILES hearth.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES hearth.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES hearth.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(DIRECTORY ../resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/hearth)
install(FILES ../LICENSE ../resources/icons/NOTICE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hearth)
