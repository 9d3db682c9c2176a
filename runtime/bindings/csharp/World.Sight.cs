// The one call from C back into C#.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Mien
{
    /// <summary>Whether nothing blocks the view. It must not call Mien, and is called from every
    /// thread that calls <see cref="World.Think"/>.</summary>
    public delegate bool SightTest(Point from, Point to);

    public sealed partial class World
    {
        // IL2CPP can hand C only a static method, so the world is found again through `self`.
        static readonly Native.SightCallback callback = CallSightTest;
        GCHandle self;
        SightTest sightTest;
        Exception sightFailure;

        ~World() => ForgetSight();

        /// <summary>Makes walls block sight. Null takes the test away. If it throws, the view
        /// counts as blocked, and the exception comes out once the call on the world has
        /// ended.</summary>
        public void SetSightTest(SightTest test)
        {
            if (!self.IsAllocated) {
                self = GCHandle.Alloc(this, GCHandleType.Weak);
            }
            IntPtr user = GCHandle.ToIntPtr(self);
            Check(Native.mien_set_sight_test(block, test == null ? null : callback, user));
            sightTest = test;
        }

        [MonoPInvokeCallback(typeof(Native.SightCallback))]
        static int CallSightTest(IntPtr user, ref Point from, ref Point to)
        {
            var world = (World)GCHandle.FromIntPtr(user).Target;
            try {
                return world.sightTest(from, to) ? 1 : 0;
            } catch (Exception failure) {
                // Unwinding through C would leave a tick half done.
                Interlocked.CompareExchange(ref world.sightFailure, failure, null);
                return 0;
            }
        }

        void RethrowFromSight()
        {
            Exception failure =
                sightFailure == null ? null : Interlocked.Exchange(ref sightFailure, null);
            if (failure != null) {
                ExceptionDispatchInfo.Capture(failure).Throw();
            }
        }

        void ForgetSight()
        {
            if (self.IsAllocated) {
                self.Free();
            }
        }
    }
}
