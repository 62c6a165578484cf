# Fathom, the Syzygy probing library. This defines Fathom::Fathom.

include(${CMAKE_CURRENT_LIST_DIR}/ImportLibrary.cmake)
vancura_import_library(Fathom tbprobe.h fathom)
