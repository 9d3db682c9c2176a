// A world's life, its entities, their traits, and time.
using System;

namespace Mien
{
    /// <summary>Characters and things, living by one blob. It takes one call at a time, except for
    /// <see cref="Think"/>. A call that fails throws <see cref="MienException"/>, and its Try form
    /// gives false for the failures that a correct game can meet.</summary>
    /// <remarks>A method that fills an array gives the count. With a null array it gives only that,
    /// and with one too short it throws.</remarks>
    public sealed partial class World : IDisposable
    {
        /// <summary>Times are microseconds since the world was created.</summary>
        public const long Second = Native.Second;
        public const long MaxTime = Native.MaxTime;
        public const int MaxEntities = (int)Native.MaxEntities;
        public const int MaxSets = (int)Native.MaxSets;

        readonly Block block;

        public World(Blob blob, WorldDef def = default(WorldDef))
        {
            if (blob == null) {
                throw new ArgumentNullException(nameof(blob));
            }
            def.Size = SizeOf<WorldDef>.Bytes;
            long size = blob.WorldSize(def);
            block = new Block(size, blob.Block);
            Status status =
                Native.mien_world_create(blob.Block, ref def, block.Memory, size, out var world);
            if (status != Status.Ok) {
                block.Dispose();
                throw new MienException(status);
            }
            block.PointAt(world);
        }

        public void Dispose()
        {
            block.Dispose();
            ForgetCallbacks();
            ForgetRecording();
        }

        void Check(Status status)
        {
            RethrowFromCallback();
            Interop.Check(status);
        }

        bool Unless(Status expected, Status status)
        {
            Check(status == expected ? Status.Ok : status);
            return status == Status.Ok;
        }

        // ---- Entities

        /// <summary>Brings a character, archetype or thing to life, with no position.</summary>
        public Entity Spawn(Id character, EntityKey key = EntityKey.None) =>
            SpawnWith(new Native.SpawnDef { Character = character, Key = key });

        /// <summary>The same, with sets that hold before any start expression runs.</summary>
        public Entity Spawn(Id character, Id[] traits, float[] values,
            EntityKey key = EntityKey.None) =>
            SpawnWith(new Native.SpawnDef { Character = character, Key = key }, traits, values);

        /// <returns>False if the world is full.</returns>
        public bool TrySpawn(Id character, out Entity entity) =>
            Unless(Status.WorldFull, Native.mien_spawn(block, character, out entity));

        /// <summary>Spawns the member of a population that `number` and `seed` decide.</summary>
        public Entity Draw(Id population, uint number, ulong seed = 0,
            EntityKey key = EntityKey.None) => SpawnWith(DrawDef(population, number, seed, key));

        public Entity Draw(Id population, uint number, Id[] traits, float[] values, ulong seed = 0,
            EntityKey key = EntityKey.None) =>
            SpawnWith(DrawDef(population, number, seed, key), traits, values);

        static Native.SpawnDef DrawDef(Id population, uint number, ulong seed, EntityKey key) =>
            new Native.SpawnDef {
                Population = population,
                Number = unchecked((int)number),
                Seed = seed,
                Key = key,
            };

        Entity SpawnWith(Native.SpawnDef def, Id[] traits, float[] values)
        {
            def.Count = Interop.Extent(traits, nameof(traits), null);
            Interop.Extent(values, nameof(values), def.Count);
            using (var pinnedTraits = new Pin(traits))
            using (var pinnedValues = new Pin(values)) {
                def.Traits = pinnedTraits.Address;
                def.Values = pinnedValues.Address;
                return SpawnWith(def);
            }
        }

        Entity SpawnWith(Native.SpawnDef def)
        {
            def.Size = SizeOf<Native.SpawnDef>.Bytes;
            Check(Native.mien_spawn_with(block, ref def, out Entity entity));
            return entity;
        }

        public void Despawn(Entity entity) => Check(Native.mien_despawn(block, entity));

        /// <summary>Says that it is gone for good, which ends every tie to it or from it.</summary>
        public void Retire(EntityKey key) => Check(Native.mien_retire(block, key));

        /// <summary>Reads a trait of one who may have been despawned.</summary>
        public float Get(EntityKey key, Id trait)
        {
            Check(Native.mien_get_by_key(block, key, trait, out float value));
            return value;
        }

        public bool IsAlive(Entity entity) =>
            Unless(Status.NoEntity, Native.mien_key_of(block, entity, out EntityKey _));

        public EntityKey KeyOf(Entity entity)
        {
            Check(Native.mien_key_of(block, entity, out EntityKey key));
            return key;
        }

        /// <returns>False if nobody alive has the key.</returns>
        public bool TryFind(EntityKey key, out Entity entity) =>
            Unless(Status.NoEntity, Native.mien_entity_of(block, key, out entity));

        /// <summary>Everyone and everything that is alive, dormant or not.</summary>
        public int Entities(Entity[] entities)
        {
            Check(Native.mien_entities(block, entities, entities?.Length ?? 0, out int count));
            return count;
        }

        // ---- Traits

        public float Get(Entity entity, Id trait)
        {
            Check(Native.mien_get(block, entity, trait, out float value));
            return value;
        }

        /// <summary>Reads one trait of all the entities, or of the first `count`.</summary>
        public void GetBatch(Entity[] entities, Id trait, float[] values, int? count = null)
        {
            int used = Interop.Extent(entities, nameof(entities), count);
            Interop.Extent(values, nameof(values), used);
            Check(Native.mien_get_batch(block, entities, used, trait, values));
        }

        public void Set(Entity entity, Id trait, float value) =>
            Check(Native.mien_set(block, entity, trait, value));

        public void Add(Entity entity, Id trait, float amount) =>
            Check(Native.mien_add(block, entity, trait, amount));

        /// <summary>Sets several traits so that all hold at once.</summary>
        /// <returns>The furthest that any ended from its value.</returns>
        public float SetTogether(Entity entity, Id[] traits, float[] values, int? count = null)
        {
            int used = Interop.Extent(traits, nameof(traits), count);
            Interop.Extent(values, nameof(values), used);
            Check(Native.mien_set_together(block, entity, traits, values, used, out float miss));
            return miss;
        }

        // ---- Time

        public long Now
        {
            get {
                Check(Native.mien_now(block, out long now));
                return now;
            }
        }

        public void StepTo(long until) => Check(Native.mien_step_to(block, until));

        /// <returns>False if the outbox filled on the way: poll, then call this again.</returns>
        public bool TryStepTo(long until) =>
            Unless(Status.OutboxFull, Native.mien_step_to(block, until));

        /// <summary>Passes hours quickly. Nobody thinks.</summary>
        public void SkipTo(long until) => Check(Native.mien_skip_to(block, until));

        /// <returns>False if the outbox filled on the way: poll, then call this again.</returns>
        public bool TrySkipTo(long until) =>
            Unless(Status.OutboxFull, Native.mien_skip_to(block, until));

        /// <summary>Steps as far as the next thinking, which <see cref="Think"/> may then do on
        /// your threads. `jobs` is zero once `until` is reached.</summary>
        /// <returns>False if the outbox filled on the way: poll, then call this again.</returns>
        public bool TryAdvance(long until, out int jobs) =>
            Unless(Status.OutboxFull, Native.mien_advance(block, until, out jobs));

        /// <summary>No two threads may use the same `worker` at once.</summary>
        public void Think(int worker, int firstJob, int jobCount = 1) =>
            Check(Native.mien_think(block, worker, firstJob, jobCount));
    }
}
