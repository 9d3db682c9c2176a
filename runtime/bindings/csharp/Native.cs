// Generated from mien.h by `./dev generate`: edit the header, not this.
using System;
using System.Runtime.InteropServices;

namespace Mien
{
    internal static partial class Native
    {
        public const long World = 4294967295;
        public const long Second = 1000000;
        public const long MaxTime = 4611686018427387904;
        public const long MaxEntities = 1000000;
        public const long MaxSets = 64;
        public const float RuledOut = -1.0f;
        public const long MaxHighlights = 16;

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern int mien_version();

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern IntPtr mien_status_text(Status status);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Id mien_id_of(byte[] name);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_open(IntPtr bytes, long size, out IntPtr blob,
            out IntPtr reason);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_diagnose(IntPtr bytes, long size, [Out] byte[] text,
            int capacity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_describe(Block blob, Kind kind, Id id, ref Info info);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_value(Block blob, Id trait, int number,
            ref Info info);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_list(Block blob, Kind kind, [Out] Id[] ids,
            int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_blob_options(Block blob, Id choice, [Out] Id[] ids,
            int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_world_size(Block blob, ref WorldDef def, out long size);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_world_create(Block blob, ref WorldDef def, IntPtr memory,
            long size, out IntPtr world);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_sight_test(Block world, SightCallback test,
            IntPtr user);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_fact_source(Block world, FactCallback source,
            IntPtr user);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_candidate_source(Block world, CandidateCallback source,
            IntPtr user);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_spawn(Block world, Id character, out Entity entity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_spawn_with(Block world, ref SpawnDef def,
            out Entity entity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_despawn(Block world, Entity entity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_retire(Block world, EntityKey key);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_key_of(Block world, Entity entity, out EntityKey key);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_entity_of(Block world, EntityKey key, out Entity entity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_entities(Block world, [Out] Entity[] entities,
            int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_get(Block world, Entity entity, Id trait, out float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_get_batch(Block world, Entity[] entities, int count,
            Id trait, [Out] float[] values);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_get_by_key(Block world, EntityKey key, Id trait,
            out float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set(Block world, Entity entity, Id trait, float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_add(Block world, Entity entity, Id trait, float amount);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_together(Block world, Entity entity, Id[] traits,
            float[] values, int count, out float miss);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_now(Block world, out long now);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_step_to(Block world, long until);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_skip_to(Block world, long until);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_advance(Block world, long until, out int jobs);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_think(Block world, int worker, int firstJob, int jobCount);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_choose(Block world, Entity entity, Id choice,
            Entity target, out Decision decision);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_choose_batch(Block world, ref Batch batch);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_explain(Block world, Entity entity, Id choice,
            Entity target, out Decision decision, [Out] Reason[] reasons, int capacity,
            out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_say(Block world, Entity speaker, Id choice, Entity target,
            Entity about, out Decision decision);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_line_text(Block blob, Id line, byte[] speaker,
            byte[] target, byte[] about, [Out] byte[] text, int capacity, out int size);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_tie_get(Block world, Entity from, Entity to, Id trait,
            out float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_tie_set(Block world, Entity from, Entity to, Id trait,
            float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_tie_add(Block world, Entity from, Entity to, Id trait,
            float amount);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_role_get(Block world, Entity from, Entity to, Id role,
            out int held);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_role_set(Block world, Entity from, Entity to, Id role,
            int held);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_ties(Block world, Entity entity, [Out] EntityKey[] keys,
            int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_tie_get_by_key(Block world, EntityKey from, EntityKey to,
            Id trait, out float value);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_role_get_by_key(Block world, EntityKey from, EntityKey to,
            Id role, out int held);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_role_set_by_key(Block world, EntityKey from, EntityKey to,
            Id role, int held);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_ties_by_key(Block world, EntityKey from,
            [Out] EntityKey[] keys, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_tie_end(Block world, EntityKey from, EntityKey to);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_apply_status(Block world, ref StatusDef def);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_remove_status(Block world, Entity entity, EntityKey other,
            Id status);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_parts(Block world, Entity entity, EntityKey other,
            Id trait, [Out] Part[] parts, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_statuses(Block world, Entity entity, EntityKey other,
            [Out] Part[] parts, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_describe_mind(Block world, Entity entity, int most,
            [Out] Highlight[] highlights, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_place(Block world, Entity entity, ref Body body);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_perceive(Block world, Entity entity, Entity[] others,
            int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_pace(Block world, Entity entity, int beats);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_set_control(Block world, Entity entity,
            ControlFlags control);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_emit(Block world, ref EventDef @event);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_memories(Block world, Entity entity,
            [Out] Belief[] beliefs, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_poll(Block world, [Out] Notice[] notices, int capacity,
            out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_report(Block world, Entity entity, Id action,
            NoticeKind outcome);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_force(Block world, Entity entity, Id action,
            Entity target);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_doing(Block world, Entity entity, out Activity activity);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_explain_mind(Block world, Entity entity,
            out Activity choice, [Out] Reason[] reasons, int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_deciders(Block world, [Out] Entity[] entities,
            int capacity, out int count);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_save(Block world, Entity entity, IntPtr buffer,
            long capacity, out long size);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_save_describe(IntPtr bytes, long size, ref SaveInfo info,
            ref WorldDef def);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_restore(Block world, IntPtr bytes, long size,
            ref RestoreReport report);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_restore_entity(Block world, IntPtr bytes, long size,
            out Entity entity, ref RestoreReport report);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_start_recording(Block world, IntPtr buffer, int capacity,
            RecordingMode mode);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_stop_recording(Block world);

        [DllImport(Dll, CallingConvention = Cdecl)]
        public static extern Status mien_drain_recording(Block world, out int size);
    }
}
