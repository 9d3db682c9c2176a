# With mien.c and mien.h copied into this folder, uses those. Otherwise asks pkg-config.
ifeq ($(wildcard mien.c),)
CPPFLAGS += $(shell pkg-config --cflags mien)
LDLIBS += $(shell pkg-config --libs mien)
else
RUNTIME = mien.o
endif

game: game.o $(RUNTIME)
game.o: game.mien

game.mien: assets/game.xml
	mien compile $< -o $@ --header game.h --depfile game.mien.d
-include game.mien.d
