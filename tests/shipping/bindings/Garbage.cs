// Plays frames that make every call a game might make each frame, and counts the garbage.
using System;
using System.IO;
using Mien;
using static TourIds;

static class Garbage
{
    static readonly Entity[] pair = new Entity[2], deciders = new Entity[2];
    static readonly Id[] traits = { TraitFeelAnger, TraitFeelFear };
    static readonly float[] values = new float[2], scores = new float[4];
    static readonly Decision[] decisions = new Decision[2];
    static readonly Reason[] reasons = new Reason[32];
    static readonly EntityKey[] keys = new EntityKey[8];
    static readonly Belief[] beliefs = new Belief[1 << 13]; // Ann may fill the world's pool
    static readonly Notice[] notices = new Notice[64];
    static readonly byte[] save = new byte[1 << 20];
    static World world, fed;
    static Entity ann, other, seer;
    static int sightTests, noticesPolled;

    static void Ask()
    {
        world.Get(ann, TraitFeelCalm);
        world.GetBatch(pair, TraitFeelFear, values, 2);
        world.Choose(ann, ChoiceAnswer, other);
        world.ChooseBatch(pair, ChoiceAnswer, decisions, targets: pair, scores: scores);
        world.Explain(ann, ChoiceAnswer, other, out Decision decision, reasons);
        world.ExplainMind(ann, out Activity choice, reasons);
        world.GetTie(ann, other, TraitBondLiking);
        world.HasRole(ann, other, RoleBoss);
        world.Ties(ann, keys);
        world.Memories(ann, beliefs);
        world.Doing(ann);
        world.TryFind(world.KeyOf(ann), out Entity found);
        world.Save(save);
    }

    static void Change()
    {
        world.Set(ann, TraitFeelAnger, 0.1f);
        world.Add(ann, TraitFeelAnger, 0.1f);
        world.SetTogether(ann, traits, values);
        world.SetTie(ann, other, TraitBondLiking, -0.5f);
        world.AddTie(ann, other, TraitBondLiking, -0.1f);
        world.SetRole(ann, other, RoleBoss);
        world.Unplace(ann);
        world.Place(ann, new Point(0, 0), new Facing(1, 0));
        world.SetPace(ann, 1);
        world.SetControl(ann, ControlFlags.None);
        world.Emit(new EventDef { Event = EventInsult, Actor = other, Amount = 1 });
        world.TryEmit(new EventDef { Event = EventInsult, Position = new Point(1, 1) });
        world.Force(other, ActionShout, ann);
        world.Report(other, ActionShout, NoticeKind.Interrupted);
        world.TryReport(other, ActionShout, NoticeKind.Done);
        world.TryForce(other, ActionShout, ann);
        world.Despawn(world.Draw(PopulationCrowd, 1));
        world.Despawn(world.Spawn(CharacterCoward));
        world.TrySpawn(CharacterCoward, out Entity brief);
        world.Despawn(brief);
        world.IsAlive(brief);
        fed.Perceive(seer, pair, 0);
    }

    static void Step()
    {
        long until = world.Now + World.Second / 4;
        while (world.TryAdvance(until, out int jobs) && jobs > 0) {
            world.Think(0, 0, jobs);
            world.Deciders(deciders);
        }
        world.StepTo(until + 1000);
        world.TryStepTo(until + 2000);
        world.SkipTo(until + 3000);
        world.TrySkipTo(until + 4000);
        noticesPolled += world.Poll(notices);
    }

    static long BytesOf(int frames, Action frame)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < frames; i++) {
            frame();
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void Main()
    {
        var blob = new Blob(File.ReadAllBytes("tour.mien"));
        world = new World(blob);
        fed = new World(blob, new WorldDef { Senses = Senses.Fed });
        seer = fed.Spawn(CharacterAnn);
        pair[0] = ann = world.Spawn(CharacterAnn);
        pair[1] = other = world.Spawn(CharacterCoward);
        world.Place(other, new Point(5, 0));
        world.SetSightTest((from, to) => ++sightTests > 0);
        Action frame = () => {
            Ask();
            Change();
            Step();
        };
        // An explanation makes each text into a string when it first meets it, and one of them is
        // about an approach that takes two minutes to fail.
        BytesOf(600, frame);
        sightTests = noticesPolled = 0;
        Console.WriteLine($"1000 frames: {BytesOf(1000, frame)} bytes");
        Console.WriteLine($"busy: {sightTests >= 1000 && noticesPolled >= 1000}");
        Console.WriteLine($"one new array is seen: {BytesOf(1, () => world.Save(ann)) > 0}");
    }
}
