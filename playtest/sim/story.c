#include "playtest/sim/story.h"

#include "playtest/sim/words.h"

/* A repeat is news again after a silence this many times its last gap, and at least this long. */
enum { SILENCE_GAPS = 4, SILENCE_SECONDS = 30 };

/* Past this many different sentences the count starts afresh, so that memory stays bounded. */
enum { MOST_REFRAINS = 1 << 16 };

#define TOLD_NOTICES                                                                               \
    (NOTICE_BIT(MIEN_PERFORM) | NOTICE_BIT(MIEN_FAILED) | NOTICE_BIT(MIEN_REFUSED) |               \
     NOTICE_BIT(MIEN_LOST) | NOTICE_BIT(MIEN_EVENT))

struct Story {
    StoryOptions options;
    GHashTable *refrains; /* by sentence */
};

static void refrain_free(void *data)
{
    Refrain *refrain = data;
    g_free(refrain->sentence);
    g_free(refrain);
}

Story *story_new(const StoryOptions *options)
{
    Story *story = g_new0(Story, 1);
    story->options = *options;
    story->refrains = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, refrain_free);
    return story;
}

void story_free(Story *story)
{
    g_hash_table_unref(story->refrains);
    g_free(story);
}

bool is_followed(Slots follows, const Figure *one, const Figure *other)
{
    return follows.count == 0 || (!one && !other) ||
           (one && one->slot - follows.first < follows.count) ||
           (other && other->slot - follows.first < follows.count);
}

/* 1, 2, 5, 10, 20, 50 and so on. */
static bool is_milestone(uint64_t times)
{
    while (times % 10 == 0) {
        times /= 10;
    }
    return times == 1 || times == 2 || times == 5;
}

static Refrain *find_refrain(Story *story, const char *sentence, mien_time time)
{
    Refrain *refrain = g_hash_table_lookup(story->refrains, sentence);
    if (!refrain) {
        if (g_hash_table_size(story->refrains) >= MOST_REFRAINS) {
            g_hash_table_remove_all(story->refrains);
        }
        refrain = g_new(Refrain, 1);
        *refrain = (Refrain){.sentence = g_strdup(sentence), .first = time, .last = time};
        g_hash_table_insert(story->refrains, refrain->sentence, refrain);
    }
    return refrain;
}

static void tell(Story *story, mien_time time, const char *sentence)
{
    const StoryOptions *options = &story->options;
    if (options->tells_repeats) {
        options->tell(options->data, time, sentence);
        return;
    }
    Refrain *refrain = find_refrain(story, sentence, time);
    mien_time gap = time - refrain->last;
    bool is_news = gap > MAX(SILENCE_GAPS * refrain->gap, SILENCE_SECONDS * MIEN_SECOND);
    refrain->times++;
    refrain->last = time;
    refrain->gap = gap;
    if (is_news || is_milestone(refrain->times)) {
        g_autofree char *counted =
            g_strdup_printf("%s (%s now)", sentence, times_text(refrain->times).text);
        options->tell(options->data, time, refrain->times > 2 ? counted : sentence);
        refrain->told++;
    }
}

char *story_sentence(const Play *play, const mien_notice *notice)
{
    const Figure *actor = play_entity(play, notice->entity);
    const Figure *target = play_entity(play, notice->target);
    if (!(TOLD_NOTICES & NOTICE_BIT(notice->kind))) {
        return NULL;
    }
    if (is_retelling(notice)) {
        g_autofree char *deed = deed_sentence(play, notice);
        return g_strconcat("Word is passed on: ", deed, NULL);
    }
    if (notice->kind == MIEN_EVENT) {
        bool was_told_as_action = notice->cause == notice->what;
        return was_told_as_action ? NULL : deed_sentence(play, notice);
    }
    const char *what = notice_what(play, notice);
    if (notice->kind == MIEN_LOST) {
        return g_strdup_printf("There was no room for '%s', or it was too far down a chain", what);
    }
    g_autofree char *story = NULL;
    if (notice->kind == MIEN_REFUSED) {
        story = g_strdup_printf("{target} turns down {actor}'s offer to %s", what);
        g_strdelimit(story, "_", ' ');
    } else if (actor->is_partner) {
        return NULL;
    } else if (notice->kind == MIEN_FAILED) {
        const Project *project = play->compilation->project;
        g_autofree char *phrase = action_phrase(g_hash_table_lookup(project->actions.by_id, what));
        story = g_strconcat("{actor} fails to ", phrase, NULL);
    } else {
        return deed_sentence(play, notice);
    }
    return fill_story(story, actor, target);
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Story *story = data;
    const Figure *actor = play_entity(play, notice->entity);
    const Figure *target = play_entity(play, notice->target);
    if (is_followed(story->options.follows, actor, target)) {
        g_autofree char *sentence = story_sentence(play, notice);
        if (sentence && *sentence) {
            tell(story, notice->time, sentence);
        }
    }
}

static void on_remark(void *data, Play *play, const Figure *figure, const char *text)
{
    Story *story = data;
    if (is_followed(story->options.follows, figure, NULL)) {
        tell(story, play->now, text);
    }
}

Observer story_observer(Story *story)
{
    return (Observer){
        .data = story, .notices = TOLD_NOTICES, .on_notice = on_notice, .on_remark = on_remark};
}

static int compare_refrains(const void *left, const void *right)
{
    const Refrain *a = *(Refrain *const *)left;
    const Refrain *b = *(Refrain *const *)right;
    if (a->times != b->times) {
        return a->times > b->times ? -1 : 1;
    }
    return strcmp(a->sentence, b->sentence);
}

GPtrArray *story_refrains(const Story *story)
{
    GPtrArray *refrains = g_ptr_array_new();
    GHashTableIter each;
    void *value = NULL;
    g_hash_table_iter_init(&each, story->refrains);
    while (g_hash_table_iter_next(&each, NULL, &value)) {
        const Refrain *refrain = value;
        if (refrain->told < refrain->times) {
            g_ptr_array_add(refrains, value);
        }
    }
    g_ptr_array_sort(refrains, compare_refrains);
    return refrains;
}
