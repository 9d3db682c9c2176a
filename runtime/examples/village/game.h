/* A village to walk about in. Mien decides what everyone feels and does; the game moves the bodies,
 * draws them, and tells Mien what the player did. docs/reference/bindings.md says what each file
 * shows. */
#ifndef VILLAGE_GAME_H
#define VILLAGE_GAME_H

#include "mien.h"
#include "village.h" /* written by `mien compile --header` */

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

/* Metres, with y to the north. */
typedef struct Vector {
    float x;
    float y;
} Vector;

#define SIGHT 12.0f
#define GREEN_RADIUS 21.0f

/* Where each sort of figure comes in State.figures. */
enum {
    VILLAGERS = 16,
    PLAYER = VILLAGERS,
    STALL,
    FIRST_PLACE,
    FIGURES = FIRST_PLACE + 6,
    NOBODY = -1
};

/* The game's side of an entity. */
typedef struct Figure {
    mien_id id; /* of its character or thing, and also its key */
    mien_time told_at;
    Vector position;
    Vector waypoint;
    mien_entity entity;
    int32_t told_by; /* the figure that last told it of the player, or NOBODY */
} Figure;

/* All that a save holds besides Mien's part. */
typedef struct State {
    uint64_t chance;
    Figure figures[FIGURES];
} State;

typedef struct Bytes {
    void *data;
    size_t size;
} Bytes;

/* A world, and the two blocks of memory that it lives on. */
typedef struct Minds {
    void *bytes;
    void *memory;
    const mien_blob *blob;
    mien_world *world;
} Minds;

typedef enum Tone { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

typedef struct Line {
    char text[200];
    Tone tone;
} Line;

/* What a figure is saying, or last said. */
typedef struct Speech {
    char text[160];
    mien_time until;
} Speech;

enum { LOG_LINES = 10 };

typedef struct Game {
    const char *blob_path;
    const char *save_path;
    const char *recording_path; /* or null */
    FILE *recording;
    void *recording_buffer;
    Minds minds;
    State state;
    Bytes last_read; /* the blob's file as it last was, good or bad */
    mien_time until_next_read;
    bool is_held[SDL_NUM_SCANCODES];
    bool is_over;
    Line log[LOG_LINES]; /* the newest first */
    Speech speeches[FIGURES];
    Vector pointer; /* the mouse, in pixels */
} Game;

/* game.c */
bool game_start(Game *game);
void game_end(Game *game);
void game_frame(Game *game, mien_time elapsed);

/* minds.c */
bool minds_load(Game *game);
void minds_reload_if_rebuilt(Game *game);
void minds_free(Minds *minds);
mien_time now(const Game *game);
const char *name_of(const Game *game, int figure);
const char *action_name(const Game *game, mien_id action);
mien_activity doing(const Game *game, int figure);
float trait_of(const Game *game, int figure, mien_id trait);
float liking_for_player(const Game *game, int figure);

/* cast.c */
bool cast_spawn(Game *game);
int figure_of(const Game *game, mien_entity entity);

/* bodies.c */
float distance(Vector from, Vector to);
Vector spot_on_green(State *state);
void body_place(Game *game, int figure, Vector position);
void bodies_move(Game *game, float seconds);

/* player.c */
int villager_in_range(const Game *game);
bool is_stall_in_range(const Game *game);
Vector player_steering(const Game *game);
void player_help(Game *game);
void player_steal(Game *game);
void player_give_up(Game *game);

/* news.c */
void say(Game *game, Tone tone, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);
void news_gather(Game *game);

/* speech.c */
void speech_begin(Game *game, const mien_notice *notice);
const char *speech_of(const Game *game, int figure); /* null if it is silent */

/* recording.c */
bool recording_open(Game *game);
void recording_start(Game *game);
void recording_flush(Game *game);
void recording_close(Game *game);

/* saves.c */
Bytes save_world(const Game *game);
void game_save(Game *game);
void game_load(Game *game);

#endif
