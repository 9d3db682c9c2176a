// The calls from C back into C#.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Mien
{
    /// <summary>Whether nothing blocks the view. It must not call Mien, and is called from every
    /// thread that calls <see cref="World.Think"/>.</summary>
    public delegate bool SightTest(Point from, Point to);

    /// <summary>The value of a fact, or NaN to let its formula stand in. It is called as a
    /// <see cref="SightTest"/> is.</summary>
    public delegate float FactSource(Id fact, Entity who, Entity whom);

    /// <summary>The candidate at `index`, or none at the end of the list. It is called as a
    /// <see cref="SightTest"/> is.</summary>
    public delegate Entity CandidateSource(Id behaviour, Entity who, int index);

    public sealed partial class World
    {
        // IL2CPP can hand C only a static method, so the world is found again through `self`.
        static readonly Native.SightCallback sightCallback = CallSightTest;
        static readonly Native.FactCallback factCallback = CallFactSource;
        static readonly Native.CandidateCallback candidateCallback = CallCandidateSource;
        GCHandle self;
        SightTest sightTest;
        FactSource factSource;
        CandidateSource candidateSource;
        Exception callbackFailure;

        ~World()
        {
            ForgetCallbacks();
            ForgetRecording();
        }

        /// <summary>Makes walls block sight. Null takes the test away. If it throws, the view
        /// counts as blocked, and the exception comes out once the call on the world has
        /// ended.</summary>
        public void SetSightTest(SightTest test)
        {
            Check(Native.mien_set_sight_test(block, test == null ? null : sightCallback, User()));
            sightTest = test;
        }

        /// <summary>Null takes the source away. If it throws, it counts as giving no answer.
        /// </summary>
        public void SetFactSource(FactSource source)
        {
            Check(Native.mien_set_fact_source(block, source == null ? null : factCallback, User()));
            factSource = source;
        }

        /// <summary>Null takes the source away. If it throws, the list ends there.</summary>
        public void SetCandidateSource(CandidateSource source)
        {
            Native.CandidateCallback callback = source == null ? null : candidateCallback;
            Check(Native.mien_set_candidate_source(block, callback, User()));
            candidateSource = source;
        }

        IntPtr User()
        {
            if (!self.IsAllocated) {
                self = GCHandle.Alloc(this, GCHandleType.Weak);
            }
            return GCHandle.ToIntPtr(self);
        }

        [MonoPInvokeCallback(typeof(Native.SightCallback))]
        static int CallSightTest(IntPtr user, ref Point from, ref Point to)
        {
            var world = (World)GCHandle.FromIntPtr(user).Target;
            try {
                return world.sightTest(from, to) ? 1 : 0;
            } catch (Exception failure) {
                world.Keep(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.FactCallback))]
        static float CallFactSource(IntPtr user, Id fact, Entity who, Entity whom)
        {
            var world = (World)GCHandle.FromIntPtr(user).Target;
            try {
                return world.factSource(fact, who, whom);
            } catch (Exception failure) {
                world.Keep(failure);
                return float.NaN;
            }
        }

        [MonoPInvokeCallback(typeof(Native.CandidateCallback))]
        static Entity CallCandidateSource(IntPtr user, Id behaviour, Entity who, int index)
        {
            var world = (World)GCHandle.FromIntPtr(user).Target;
            try {
                return world.candidateSource(behaviour, who, index);
            } catch (Exception failure) {
                world.Keep(failure);
                return default(Entity);
            }
        }

        // Unwinding through C would leave a tick half done.
        void Keep(Exception failure) =>
            Interlocked.CompareExchange(ref callbackFailure, failure, null);

        void RethrowFromCallback()
        {
            Exception failure =
                callbackFailure == null ? null : Interlocked.Exchange(ref callbackFailure, null);
            if (failure != null) {
                ExceptionDispatchInfo.Capture(failure).Throw();
            }
        }

        void ForgetCallbacks()
        {
            if (self.IsAllocated) {
                self.Free();
            }
        }
    }
}
