# For OpenBench: `make EXE=name CXX=compiler` leaves the engine beside this file. CMake does the work.
EXE ?= vancura
BUILD := build/make-$(notdir $(firstword $(CXX)))

.PHONY: engine clean

engine:
	cmake -S . -B "$(BUILD)" -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER="$(CXX)" $(CMAKE_FLAGS)
	+cmake --build "$(BUILD)" --target vancura
	cmake -E copy "$(BUILD)/vancura" "$(EXE)"

clean:
	cmake -E rm -rf "$(BUILD)" "$(EXE)"
