// Ties, bodies, events and actions.
using System;

namespace Mien
{
    public sealed partial class World
    {
        // ---- Ties

        public float GetTie(Entity from, Entity to, Id trait)
        {
            Check(Native.mien_tie_get(block, from, to, trait, out float value));
            return value;
        }

        public void SetTie(Entity from, Entity to, Id trait, float value) =>
            Check(Native.mien_tie_set(block, from, to, trait, value));

        public void AddTie(Entity from, Entity to, Id trait, float amount) =>
            Check(Native.mien_tie_add(block, from, to, trait, amount));

        /// <summary>Whether `from` is the `role` of `to`.</summary>
        public bool HasRole(Entity from, Entity to, Id role)
        {
            Check(Native.mien_role_get(block, from, to, role, out int held));
            return held != 0;
        }

        public void SetRole(Entity from, Entity to, Id role, bool held = true) =>
            Check(Native.mien_role_set(block, from, to, role, held ? 1 : 0));

        /// <summary>Whom an entity has ties to, whether or not they are alive now.</summary>
        public int Ties(Entity entity, EntityKey[] keys)
        {
            Check(Native.mien_ties(block, entity, keys, keys?.Length ?? 0, out int count));
            return count;
        }

        /// <summary>The forms that take keys also reach those who have been despawned.</summary>
        public float GetTie(EntityKey from, EntityKey to, Id trait)
        {
            Check(Native.mien_tie_get_by_key(block, from, to, trait, out float value));
            return value;
        }

        public bool HasRole(EntityKey from, EntityKey to, Id role)
        {
            Check(Native.mien_role_get_by_key(block, from, to, role, out int held));
            return held != 0;
        }

        public void SetRole(EntityKey from, EntityKey to, Id role, bool held = true) =>
            Check(Native.mien_role_set_by_key(block, from, to, role, held ? 1 : 0));

        public int Ties(EntityKey from, EntityKey[] keys)
        {
            Check(Native.mien_ties_by_key(block, from, keys, keys?.Length ?? 0, out int count));
            return count;
        }

        /// <summary>The tie that runs back loses the inverses of its roles.</summary>
        public void EndTie(EntityKey from, EntityKey to) =>
            Check(Native.mien_tie_end(block, from, to));

        // ---- Bodies and senses

        public void Place(Entity entity, Point position, Facing facing = default(Facing))
        {
            var body = new Native.Body { Position = position, Facing = facing };
            Check(Native.mien_place(block, entity, ref body));
        }

        /// <summary>It then sees nothing, is seen by nobody, and is always within reach.</summary>
        public void Unplace(Entity entity) => Check(Native.mien_place(block, entity, IntPtr.Zero));

        /// <summary>With <see cref="Senses.Fed"/>: what it perceives from now on.</summary>
        public void Perceive(Entity entity, Entity[] others, int? count = null) =>
            Check(Native.mien_perceive(block, entity, others,
                Interop.Extent(others, nameof(others), count)));

        /// <summary>It thinks once in this many beats. Zero makes it dormant.</summary>
        public void SetPace(Entity entity, int beats) =>
            Check(Native.mien_set_pace(block, entity, beats));

        public void SetControl(Entity entity, ControlFlags control) =>
            Check(Native.mien_set_control(block, entity, control));

        // ---- Events and memories

        /// <summary>It reaches its actor, its target and its witnesses on the next tick.</summary>
        public void Emit(EventDef def) => Check(Send(def));

        /// <returns>False if too many events are waiting for the next tick.</returns>
        public bool TryEmit(EventDef def) => Unless(Status.QueueFull, Send(def));

        Status Send(EventDef def)
        {
            var native = new Native.EventDef {
                Size = SizeOf<Native.EventDef>.Bytes,
                Given = (def.Amount.HasValue ? Gives.Amount : 0) |
                    (def.Position.HasValue ? Gives.Position : 0) |
                    (def.Loudness.HasValue ? Gives.Loudness : 0),
                Event = def.Event,
                Actor = def.Actor,
                Target = def.Target,
                Recipient = def.Recipient,
                Source = def.Source,
                Confidence = def.Confidence,
                Amount = def.Amount.GetValueOrDefault(),
                Loudness = def.Loudness.GetValueOrDefault(),
                Position = def.Position.GetValueOrDefault(),
                Item = def.Item,
            };
            return Native.mien_emit(block, ref native);
        }

        public int Memories(Entity entity, Belief[] beliefs)
        {
            int capacity = beliefs?.Length ?? 0;
            Check(Native.mien_memories(block, entity, beliefs, capacity, out int count));
            return count;
        }

        // ---- Actions

        /// <summary>Takes as many notices out of the outbox as fit, oldest first.</summary>
        public int Poll(Notice[] notices)
        {
            int capacity = Interop.Extent(notices, nameof(notices));
            Check(Native.mien_poll(block, notices, capacity, out int count));
            return count;
        }

        /// <summary>Says how an action went: Perform, Done, Failed or Interrupted.</summary>
        public void Report(Entity entity, Id action, NoticeKind outcome) =>
            Check(Native.mien_report(block, entity, action, outcome));

        /// <returns>False if that is no longer what it is doing.</returns>
        public bool TryReport(Entity entity, Id action, NoticeKind outcome) =>
            Unless(Status.NotDoing, Native.mien_report(block, entity, action, outcome));

        /// <summary>Starts an action whatever its score, requirements and cooldown.</summary>
        public void Force(Entity entity, Id action, Entity target = Entity.None) =>
            Check(Native.mien_force(block, entity, action, target));

        /// <returns>False if it cannot start on that target now.</returns>
        public bool TryForce(Entity entity, Id action, Entity target = Entity.None) =>
            Unless(Status.Unavailable, Native.mien_force(block, entity, action, target));

        public Activity Doing(Entity entity)
        {
            Check(Native.mien_doing(block, entity, out Activity activity));
            return activity;
        }
    }
}
