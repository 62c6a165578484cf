# libedit, for line editing and history in `vancura play`. This defines LibEdit::LibEdit.

include(${CMAKE_CURRENT_LIST_DIR}/ImportLibrary.cmake)
vancura_import_library(LibEdit editline/readline.h edit)
