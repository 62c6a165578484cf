# What a download holds besides the program, and how CPack wraps it. scripts/release sets
# VANCURA_DOCUMENTS to the folder with the man page and the third-party notices.

if(NOT VANCURA_DOCUMENTS)
    return()
endif()

if(WIN32)
    set(documents .)
    set(CPACK_GENERATOR ZIP)
    install(TARGETS vancura DESTINATION . COMPONENT download)
else()
    set(documents ${CMAKE_INSTALL_DATADIR}/doc/vancura)
    set(CPACK_GENERATOR TGZ)
    install(TARGETS vancura COMPONENT download)
    install(FILES ${VANCURA_DOCUMENTS}/vancura.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6
            COMPONENT download)
    install(FILES packaging/vancura.bash RENAME vancura COMPONENT download
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
install(FILES README.md ${VANCURA_DOCUMENTS}/THIRD-PARTY-NOTICES.txt DESTINATION ${documents}
        COMPONENT download)
install(DIRECTORY docs DESTINATION ${documents} COMPONENT download)

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
set(CPACK_PACKAGE_FILE_NAME vancura-${PROJECT_VERSION}-${platform})
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};vancura;download;/")
set(CPACK_PACKAGE_CONTACT "The Vancura developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DESCRIPTION "It plays in any UCI client or in the terminal, reviews games, and runs perft.")
include(CPack)
