# Builds play.c on the amalgamation for each platform. Run by run.sh, in the folder with mien.c.
here := $(dir $(lastword $(MAKEFILE_LIST)))
town := $(here)../town
sources := $(here)play.c $(town)/host.c $(town)/town.c
warnings := -Wall -Wextra -pedantic -Werror

# No flag turns contraction off, and Arm and x86-64-v3 can both fuse: the source has to prevent it.
compiler.gcc := gcc
compiler.clang := clang
compiler.g++ := gcc -march=x86-64-v3
compiler.clang++ := clang -march=x86-64-v3
compiler.arm := aarch64-linux-gnu-gcc
compiler.windows := x86_64-w64-mingw32-gcc
compiler.wasm := clang --target=wasm32-wasi

language.gcc := -std=c99
language.clang := -std=c99
language.g++ := -x c++ -std=c++11 -fno-exceptions
language.clang++ := -x c++ -std=c++20 -fno-exceptions

linking.arm := -static
linking.wasm := -Wl,--stack-first

all: $(foreach build,windows gcc clang g++ clang++ arm wasm small,play-$(build).exe) \
	small-SCALAR.o small-SSE2.o small-AVX2.o

mien-%.o: mien.c mien.h
	$(compiler.$*) $(language.$*) $(warnings) -O2 -c $< -o $@

play-%.exe: mien-%.o $(sources) $(wildcard $(town)/*.h)
	$(compiler.$*) $(warnings) -O1 -I. -I$(town) $(sources) $< $(linking.$*) -o $@

small-%.o: mien.c mien.h
	gcc $(warnings) -Os -fPIC -fno-stack-protector -U_FORTIFY_SOURCE -DMIEN_ONLY_$* -c $< -o $@

play-small.exe: small-SSE2.o $(sources) $(wildcard $(town)/*.h)
	gcc $(warnings) -O1 -I. -I$(town) $(sources) $< -o $@

.SECONDARY:
