// Choices, and the explanations of choices and of whole minds.
using System;
using System.Collections.Generic;

namespace Mien
{
    public sealed partial class World
    {
        // Both are kept, so that explaining makes garbage only the first time.
        readonly Dictionary<long, string> textByAddress = new Dictionary<long, string>();
        Native.Reason[] nativeReasons = new Native.Reason[0];

        public Decision Choose(Entity entity, Id choice, Entity target = Entity.None)
        {
            Check(Native.mien_choose(block, entity, choice, target, out Decision decision));
            return decision;
        }

        /// <summary>Picks a line and says it aloud, with a notice and an event.</summary>
        public Decision Say(Entity speaker, Id choice, Entity target = Entity.None,
            Entity about = Entity.None)
        {
            Check(Native.mien_say(block, speaker, choice, target, about, out Decision decision));
            return decision;
        }

        /// <summary>Asks all the entities, or the first `count`, much faster than one by one. Each
        /// is asked about its own of `targets`, or else about `target`. `scores` receives a row of
        /// every option's score for each.</summary>
        public void ChooseBatch(Entity[] entities, Id choice, Decision[] decisions,
            Entity target = Entity.None, Entity[] targets = null, float[] scores = null,
            int? count = null)
        {
            int used = Interop.Extent(entities, nameof(entities), count);
            Interop.Extent(decisions, nameof(decisions), used);
            Interop.Extent(targets ?? entities, nameof(targets), used);
            using (Pin asked = new Pin(entities), about = new Pin(targets),
                answers = new Pin(decisions), rows = new Pin(scores)) {
                var batch = new Native.Batch {
                    Size = SizeOf<Native.Batch>.Bytes,
                    Count = used,
                    Choice = choice,
                    Entities = asked.Address,
                    Targets = about.Address,
                    Decisions = answers.Address,
                    Scores = rows.Address,
                    ScoreCapacity = scores?.Length ?? 0,
                    Target = target,
                };
                Check(Native.mien_choose_batch(block, ref batch));
            }
        }

        /// <summary>What <see cref="Choose"/> would answer, and why. It changes nothing.</summary>
        public int Explain(Entity entity, Id choice, Entity target, out Decision decision,
            Reason[] reasons)
        {
            Check(Native.mien_explain(block, entity, choice, target, out decision,
                RoomFor(reasons, ref nativeReasons), reasons?.Length ?? 0, out int count));
            return CopyReasons(reasons, count);
        }

        /// <summary>What a character would start if it thought now, and why.</summary>
        public int ExplainMind(Entity entity, out Activity choice, Reason[] reasons)
        {
            Check(Native.mien_explain_mind(block, entity, out choice,
                RoomFor(reasons, ref nativeReasons), reasons?.Length ?? 0, out int count));
            return CopyReasons(reasons, count);
        }

        /// <summary>After <see cref="Think"/>: who is about to start something.</summary>
        public int Deciders(Entity[] entities)
        {
            Check(Native.mien_deciders(block, entities, entities?.Length ?? 0, out int count));
            return count;
        }

        int CopyReasons(Reason[] reasons, int count)
        {
            for (int i = 0; reasons != null && i < count; i++) {
                Native.Reason line = nativeReasons[i];
                reasons[i] = new Reason {
                    Kind = line.Kind,
                    Option = line.Option,
                    Text = TextAt(line.Text),
                    Input = line.Input,
                    Output = line.Output,
                    Index = line.Index,
                    Target = line.Target,
                };
            }
            return count;
        }

        string TextAt(IntPtr address)
        {
            if (!textByAddress.TryGetValue(address.ToInt64(), out string text)) {
                text = Interop.ReadText(address);
                textByAddress.Add(address.ToInt64(), text);
            }
            return text;
        }
    }
}
