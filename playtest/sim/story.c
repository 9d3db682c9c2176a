/* Turns notices into sentences, and thins out those that keep recurring. */
#include "playtest/sim/story.h"

#include "playtest/sim/text.h"

/* A repeat is told again after a silence of SILENCE_GAPS times its last gap, if that is at least
 * SILENCE_SECONDS. */
enum { SILENCE_GAPS = 4, SILENCE_SECONDS = 30 };

/* Past this many different sentences the count starts afresh, so that memory stays bounded. */
enum { MOST_REPEATS = 1 << 16 };

#define TOLD_NOTICES                                                                               \
    (NOTICE_BIT(MIEN_PERFORM) | NOTICE_BIT(MIEN_FAILED) | NOTICE_BIT(MIEN_REFUSED) |               \
     NOTICE_BIT(MIEN_LOST) | NOTICE_BIT(MIEN_EVENT) | NOTICE_BIT(MIEN_SAY))

struct Story {
    StoryOptions options;
    GHashTable *repeats; /* by sentence */
};

static void repeat_free(void *data)
{
    Repeat *repeat = data;
    g_free(repeat->sentence);
    g_free(repeat);
}

Story *story_new(const StoryOptions *options)
{
    Story *story = g_new0(Story, 1);
    story->options = *options;
    story->repeats = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, repeat_free);
    return story;
}

void story_free(Story *story)
{
    g_hash_table_unref(story->repeats);
    g_free(story);
}

bool is_followed(Slots follows, const PlayEntity *one, const PlayEntity *other)
{
    return follows.count == 0 || (!one && !other) ||
           (one && one->slot - follows.first < follows.count) ||
           (other && other->slot - follows.first < follows.count);
}

/* Whether this is one of 1, 2, 5, 10, 20, 50 and so on. */
static bool is_milestone(uint64_t times)
{
    while (times % 10 == 0) {
        times /= 10;
    }
    return times == 1 || times == 2 || times == 5;
}

static Repeat *find_repeat(Story *story, const char *sentence, mien_time time)
{
    Repeat *repeat = g_hash_table_lookup(story->repeats, sentence);
    if (!repeat) {
        if (g_hash_table_size(story->repeats) >= MOST_REPEATS) {
            g_hash_table_remove_all(story->repeats);
        }
        repeat = g_new(Repeat, 1);
        *repeat = (Repeat){.sentence = g_strdup(sentence), .first = time, .last = time};
        g_hash_table_insert(story->repeats, repeat->sentence, repeat);
    }
    return repeat;
}

static void tell(Story *story, mien_time time, const char *sentence)
{
    const StoryOptions *options = &story->options;
    if (options->tells_repeats) {
        options->tell(options->data, time, sentence);
        return;
    }
    Repeat *repeat = find_repeat(story, sentence, time);
    mien_time gap = time - repeat->last;
    bool is_news = gap > MAX(SILENCE_GAPS * repeat->gap, SILENCE_SECONDS * MIEN_SECOND);
    repeat->times++;
    repeat->last = time;
    repeat->gap = gap;
    if (is_news || is_milestone(repeat->times)) {
        g_autofree char *counted =
            g_strdup_printf("%s (%s now)", sentence, times_text(repeat->times).text);
        options->tell(options->data, time, repeat->times > 2 ? counted : sentence);
        repeat->told++;
    }
}

static char *loss_sentence(const Play *play, const mien_notice *notice)
{
    static const char *const plurals[] = {
        [MIEN_LOST_EFFECT] = "effects",  [MIEN_LOST_TIE] = "ties",
        [MIEN_LOST_MEMORY] = "memories", [MIEN_LOST_ABSENTEE] = "records of those who have left",
        [MIEN_LOST_STATUS] = "statuses", [MIEN_LOST_HISTORY] = "of the past",
        [MIEN_LOST_TARGETS] = "targets", [MIEN_LOST_ANSWER] = "answers to a choice"};
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    const char *what = notice_what(play, notice);
    mien_loss loss = (mien_loss)CLAMP(notice->detail, 0, MIEN_LOST_ANSWER);
    if (loss < MIEN_LOST_EFFECT) {
        return g_strdup_printf("There was no room for '%s', or it was too far down a chain", what);
    }
    if (loss == MIEN_LOST_TIE && actor && target) {
        return fill_story("{actor} loses touch with {target}, for want of room", actor, target);
    }
    if (loss == MIEN_LOST_MEMORY && actor && what) {
        g_autofree char *story = g_strdup_printf("{actor} forgets '%s', for want of room", what);
        return fill_story(story, actor, target);
    }
    return g_strdup_printf("There was no room for some %s", plurals[loss]);
}

/* A line that has only a recording is shown by its key. */
static char *said_sentence(const Play *play, const mien_notice *notice)
{
    const PlayEntity *target = play_entity(play, notice->target);
    g_autofree char *who = fill_story(target ? "{actor}, to {target}" : "{actor}",
                                      play_entity(play, notice->entity), target);
    g_autofree char *text = said_text(play, notice);
    return *text ? g_strdup_printf("%s: \"%s\"", who, text)
                 : g_strdup_printf("%s: [%s]", who, said_option(play, notice)->line->key);
}

char *story_sentence(const Play *play, const mien_notice *notice)
{
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    if (!(TOLD_NOTICES & NOTICE_BIT(notice->kind))) {
        return NULL;
    }
    if (is_retelling(notice)) {
        g_autofree char *sentence = act_sentence(play, notice);
        return g_strconcat("Word is passed on: ", sentence, NULL);
    }
    if (notice->kind == MIEN_SAY) {
        return said_sentence(play, notice);
    }
    const Project *project = play->compilation->project;
    const char *what = notice_what(play, notice);
    if (notice->kind == MIEN_EVENT) {
        const Event *event = g_hash_table_lookup(project->events.by_id, what);
        bool was_told = notice->cause == notice->what || event->is_speech;
        return was_told ? NULL : act_sentence(play, notice);
    }
    if (notice->kind == MIEN_LOST) {
        return loss_sentence(play, notice);
    }
    g_autofree char *story = NULL;
    if (notice->kind == MIEN_REFUSED) {
        story = g_strdup_printf("{target} turns down {actor}'s offer to %s", what);
        g_strdelimit(story, "_", ' ');
    } else if (actor->is_partner) {
        return NULL;
    } else if (notice->kind == MIEN_FAILED) {
        g_autofree char *phrase = action_phrase(g_hash_table_lookup(project->actions.by_id, what));
        story = g_strconcat("{actor} fails to ", phrase, NULL);
    } else {
        return act_sentence(play, notice);
    }
    return fill_story(story, actor, target);
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Story *story = data;
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    if (is_followed(story->options.follows, actor, target)) {
        g_autofree char *sentence = story_sentence(play, notice);
        if (sentence && *sentence) {
            tell(story, notice->time, sentence);
        }
    }
}

static void on_remark(void *data, Play *play, const PlayEntity *entity, const char *text)
{
    Story *story = data;
    if (is_followed(story->options.follows, entity, NULL)) {
        tell(story, play->now, text);
    }
}

Observer story_observer(Story *story)
{
    return (Observer){
        .data = story, .notices = TOLD_NOTICES, .on_notice = on_notice, .on_remark = on_remark};
}

static int compare_repeats(const void *left, const void *right)
{
    const Repeat *a = *(Repeat *const *)left;
    const Repeat *b = *(Repeat *const *)right;
    if (a->times != b->times) {
        return a->times > b->times ? -1 : 1;
    }
    return strcmp(a->sentence, b->sentence);
}

GPtrArray *story_repeats(const Story *story)
{
    GPtrArray *repeats = g_ptr_array_new();
    GHashTableIter each;
    void *value = NULL;
    g_hash_table_iter_init(&each, story->repeats);
    while (g_hash_table_iter_next(&each, NULL, &value)) {
        const Repeat *repeat = value;
        if (repeat->told < repeat->times) {
            g_ptr_array_add(repeats, value);
        }
    }
    g_ptr_array_sort(repeats, compare_repeats);
    return repeats;
}
