# With mien.c and mien.h copied into this folder, uses those. Otherwise asks pkg-config.
ifeq ($(wildcard mien.c),)
CPPFLAGS += $(shell pkg-config --cflags mien)
LDLIBS += $(shell pkg-config --libs mien)
else
RUNTIME = mien.o
endif

game: game.o $(RUNTIME) | game.mien
game.o: game.h

# mien leaves an unchanged output alone, so a stamp records that it has run. The empty recipe has
# Make look at the outputs' dates again. If one of them is missing, the stamp does not count.
OUTPUTS = game.mien game.h
$(OUTPUTS): game.stamp ;
game.stamp: assets/game.xml $(if $(filter-out $(wildcard $(OUTPUTS)),$(OUTPUTS)),FORCE)
	mien compile $< -o game.mien --header game.h --depfile game.mien.d --stamp $@ --gnu-make
FORCE:
-include game.mien.d
