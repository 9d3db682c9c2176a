// Recordings, from which `mien replay` explains what happened.
using System;
using System.IO;

namespace Mien
{
    public sealed partial class World
    {
        byte[] recording;
        Pin recordingPin;

        /// <summary>Starts recording into a buffer of this many bytes, in place of any recording
        /// under way. It throws if the blob and a save do not fit.</summary>
        public void StartRecording(int capacity, RecordingMode mode = RecordingMode.All)
        {
            StopRecording();
            recording = new byte[capacity];
            recordingPin = new Pin(recording);
            Check(Native.mien_start_recording(block, recordingPin.Address, capacity, mode));
        }

        /// <summary>What has not been drained is dropped.</summary>
        public void StopRecording()
        {
            Check(Native.mien_stop_recording(block));
            ForgetRecording();
        }

        /// <summary>Writes what is new since the last drain, with no garbage. With
        /// <see cref="RecordingMode.Latest"/>, it writes a whole recording.</summary>
        /// <returns>False if the buffer has overflowed, so that the recording has a gap.</returns>
        public bool DrainRecording(Stream stream)
        {
            if (stream == null) {
                throw new ArgumentNullException(nameof(stream));
            }
            bool isWhole =
                Unless(Status.RecordingGap, Native.mien_drain_recording(block, out int size));
            if (size > 0) {
                stream.Write(recording, 0, size);
            }
            return isWhole;
        }

        void ForgetRecording()
        {
            recordingPin.Dispose();
            recordingPin = default(Pin);
            recording = null;
        }
    }
}
