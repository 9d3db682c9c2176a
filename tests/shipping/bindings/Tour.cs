// Makes every call of the C# wrapper, and prints tour.txt.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Mien;
using static TourIds;

static class Tour
{
    static Blob blob;
    static World world;
    static Entity ann, zoe, drawn;

    static void Say(string line) => Console.WriteLine(line);
    static string Yes(bool holds) => holds ? "yes" : "no";
    static string Fixed(float value) => value.ToString("F2", CultureInfo.InvariantCulture);
    static string Join<T>(IEnumerable<T> items, string gap = " ") => string.Join(gap, items);
    static string Text(Kind kind, Id id) => blob.Describe(kind, id).Text;
    static string Who(EntityKey key) => Text(Kind.Character, (Id)key);
    static string Answer(Decision decision) => Text(Kind.Option, decision.Option);
    static void Step(int seconds) => world.StepTo(world.Now + seconds * World.Second);

    static T Thrown<T>(Action call) where T : Exception
    {
        try {
            call();
        } catch (T failure) {
            return failure;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    static Status Refusal(Action call) => Thrown<MienException>(call).Status;

    static string Notices()
    {
        var notices = new Notice[16];
        return Join(notices.Take(world.Poll(notices)).Where(each => each.Entity == ann).Select(
            each => $"{each.Kind} {Text(Kind.Action, each.What)} {Fixed(each.Detail)}"), ", ");
    }

    static void Blobs()
    {
        Say($"version {Library.Version}: {Library.TextOf(Status.WorldFull)}");
        byte[] bytes = File.ReadAllBytes("tour.mien");
        blob = new Blob(bytes);
        bytes[bytes.Length / 2] ^= 1;
        Say($"bad blob: {Refusal(() => new Blob(new byte[99]))}, {Refusal(() => new Blob(bytes))}");
        Say($"because: {Thrown<MienException>(() => new Blob(bytes)).Message}");
        var traits = blob.List(Kind.Trait).Select(id => Text(Kind.Trait, id));
        Say($"traits: {Join(traits.OrderBy(text => text))}");
        Say($"options: {Join(blob.Options(ChoiceAnswer).Select(id => Text(Kind.Option, id)))}");
        Say($"moon 2 is {blob.ValueName(TraitSkyMoon, ValueSkyMoonFull)}, and half is " +
            $"{blob.ValueNumber(Library.IdOf("sky.moon.half"))}; " +
            $"rain has names: {Yes(blob.ValueName(TraitSkyRain, 0) != null)}");
        Info anger = blob.Describe(Kind.Trait, TraitFeelAnger);
        bool isFormula = blob.Describe(Kind.Trait, TraitFeelCalm).Flags.HasFlag(InfoFlags.Formula);
        bool hasJoy = blob.TryDescribe(Kind.Trait, Library.IdOf("feel.joy"), out Info _);
        Say($"{anger.Name} runs from {Fixed(anger.Min)} to {Fixed(anger.Max)}; " +
            $"calm is a formula: {Yes(isFormula)}; joy exists: {Yes(hasJoy)}");
        bool grows = blob.WorldSize(new WorldDef { Capacity = 1000 }) > blob.WorldSize();
        Say($"a larger world takes more memory: {Yes(grows)}");
    }

    static void Entities()
    {
        world = new World(blob, new WorldDef { Capacity = 4, Seed = ulong.MaxValue, Workers = 2 });
        world.TrySpawn(CharacterAnn, out ann);
        zoe = world.Spawn(Library.IdOf("zoë"));
        drawn = world.Draw(PopulationCrowd, 3, key: (EntityKey)77);
        world.TryFind((EntityKey)Library.IdOf("zoë"), out Entity found);
        Say($"Zoë is found by her key: {Yes(found == zoe)}; the drawn one has key " +
            $"{world.KeyOf(drawn)} and fear {Fixed(world.Get(drawn, TraitFeelFear))}");
        Status again = Refusal(() => world.Spawn(CharacterAnn, (EntityKey)77));
        Entity fourth = world.Spawn(CharacterCoward, (EntityKey)78);
        Say($"the same key again: {again}; a fifth: {Refusal(() => world.Spawn(CharacterCoward))}");
        world.Despawn(fourth);
        Say($"despawned: alive {Yes(world.IsAlive(fourth))}, " +
            $"found {Yes(world.TryFind((EntityKey)78, out found))}, " +
            $"read {Refusal(() => world.Get(fourth, TraitFeelFear))}");
        var alive = new Entity[world.Entities(null)];
        world.Entities(alive);
        Say($"the three are listed: {Yes(alive.SequenceEqual(new[] { ann, zoe, drawn }))}");
    }

    static void Traits()
    {
        world.Set(ann, TraitFeelAnger, 0.5f);
        world.Add(ann, TraitFeelAnger, 0.2f);
        world.Set(Entity.World, TraitSkyRain, 0.25f);
        Say($"anger {Fixed(world.Get(ann, TraitFeelAnger))}, " +
            $"calm {Fixed(world.Get(ann, TraitFeelCalm))}, " +
            $"rain {Fixed(world.Get(Entity.World, TraitSkyRain))}");
        Id[] traits = { TraitFeelAnger, TraitFeelFear };
        float miss = world.SetTogether(zoe, traits, new[] { 0.1f, 2f });
        Entity[] all = { ann, zoe, drawn };
        var fears = new float[3];
        world.GetBatch(all, TraitFeelFear, fears);
        Say($"together: missed by {Fixed(miss)}; fears {Join(fears.Select(Fixed))}");
        Say($"refused: {Refusal(() => world.Set(ann, TraitFeelCalm, 0))}, " +
            $"{Refusal(() => world.Set(ann, TraitFeelFear, float.NaN))}, " +
            $"{Refusal(() => world.Get(ann, Id.None))}");
        Thrown<ArgumentOutOfRangeException>(() => world.GetBatch(all, TraitFeelFear, new float[2]));
        Thrown<ArgumentOutOfRangeException>(() => world.GetBatch(all, TraitFeelFear, fears, -1));
        Thrown<ArgumentNullException>(() => world.SetTogether(zoe, traits, null));
    }

    static void Choices()
    {
        Decision decision = world.Choose(ann, ChoiceAnswer, zoe);
        Say($"{Answer(decision)} {Fixed(decision.Score)} at {decision.Index}, {decision.How}");
        Entity[] asked = { ann, zoe };
        Decision[] alike = new Decision[2], apart = new Decision[2];
        var scores = new float[4];
        world.ChooseBatch(asked, ChoiceAnswer, alike, drawn);
        world.ChooseBatch(asked, ChoiceAnswer, apart, targets: asked, scores: scores);
        Say($"one target: {Join(alike.Select(Answer))}; " +
            $"each its own: {Join(apart.Select(Answer))}; scores {Join(scores.Select(Fixed))}");
        Thrown<ArgumentOutOfRangeException>(
            () => world.ChooseBatch(asked, ChoiceAnswer, alike, targets: new Entity[1]));
        var reasons = new Reason[world.Explain(ann, ChoiceAnswer, zoe, out decision, null)];
        world.Explain(ann, ChoiceAnswer, zoe, out decision, reasons);
        var lines = reasons.Select(line => $"{line.Kind} {line.Text} {Fixed(line.Output)}");
        Say($"{Answer(decision)}: {Join(lines, ", ")}");
        Refusal(() => world.Explain(ann, ChoiceAnswer, zoe, out decision, new Reason[0]));
    }

    static void Ties()
    {
        world.SetTie(ann, zoe, TraitBondLiking, 0.5f);
        world.AddTie(ann, zoe, TraitBondLiking, 0.25f);
        world.SetRole(ann, zoe, RoleBoss);
        bool before = world.HasRole(zoe, ann, RoleEmployee);
        world.SetRole(ann, zoe, RoleBoss, false);
        var keys = new EntityKey[8];
        Say($"liking {Fixed(world.GetTie(ann, zoe, TraitBondLiking))}; Zoë is Ann's employee: " +
            $"{Yes(before)}, then {Yes(world.HasRole(zoe, ann, RoleEmployee))}; " +
            $"Ann has ties to {Join(keys.Take(world.Ties(ann, keys)).Select(Who))}");
        Refusal(() => world.Ties(ann, new EntityKey[0]));

        EntityKey gone = (EntityKey)78, her = world.KeyOf(ann);
        world.SetRole(gone, her, RoleBoss);
        string read = $"fear {Fixed(world.Get(gone, TraitFeelFear))}, " +
            $"liking {Fixed(world.GetTie(gone, her, TraitBondLiking))}, " +
            $"boss {Yes(world.HasRole(gone, her, RoleBoss))}, ties {world.Ties(gone, null)}";
        world.EndTie(gone, her);
        int ended = world.Ties(gone, null);
        world.Retire(gone);
        Say($"the despawned by key: {read}; ended {ended}; " +
            $"retired, {Yes(keys.Take(world.Ties(ann, keys)).Contains(gone))}");
    }

    static void Statuses()
    {
        EntityKey her = world.KeyOf(zoe);
        world.ApplyStatus(ann, StatusSpurned, her, by: her);
        world.ApplyStatus(ann, StatusSpurned, her, strength: 2, seconds: 5);
        var parts = new Part[world.Parts(ann, TraitBondLiking, null, her)];
        world.Parts(ann, TraitBondLiking, parts, her);
        Say($"{world.Statuses(ann, null, her)} stacks; " + Join(parts.Select(each =>
            $"{each.Kind} {each.Name} {Fixed(each.Amount)}" +
            (each.By == EntityKey.None ? "" : $" by {Who(each.By)}") +
            (each.Left == 0 ? "" : $" for {each.Left / World.Second} s")), ", "));
        world.RemoveStatus(ann, StatusSpurned, her);
        var brief = new Highlight[world.DescribeMind(ann, 1, null)];
        world.DescribeMind(ann, 1, brief);
        Say($"removed: {world.Statuses(ann, null, her)} left; Ann in brief: " +
            Join(brief.Select(each => $"{each.Kind} {each.Name} {Fixed(each.Value)}"), ", "));
    }

    static void Lines()
    {
        world.Say(ann, ChoiceHello, zoe, drawn);
        var notices = new Notice[16];
        Notice said = notices.Take(world.Poll(notices)).First(each => each.Kind == NoticeKind.Say);
        Say($"{Text(Kind.Line, said.What)}: {blob.LineText(said.What, "Ann", "Zoë", "Bo")}");
        Say($"about the drawn one: {Yes(said.About == drawn)}; " +
            $"said twice: {Yes(world.Say(ann, ChoiceHello, zoe).Option != Id.None)}");
    }

    static void Sight()
    {
        world.Place(ann, new Point(0, 0), new Facing(1, 0));
        world.Place(zoe, new Point(10, 0));
        world.Place(drawn, new Point(14, 0));
        world.SetSightTest((from, to) => (from.X < 5) == (to.X < 5));
        GC.Collect();
        world.Emit(new EventDef { Event = EventInsult, Actor = zoe });
        Step(1);
        Say($"through a wall at x = 5, Ann remembers {world.Memories(ann, null)} " +
            $"and the drawn one {world.Memories(drawn, null)}");
        world.SetSightTest((from, to) => throw new IOException("no walls here"));
        world.Emit(new EventDef { Event = EventInsult, Actor = zoe });
        Say($"a sight test that throws: {Thrown<IOException>(() => Step(1)).Message}");
        world.SetSightTest(null);
    }

    static void Facts()
    {
        using (var other = new World(blob, new WorldDef { Up = Up.YUp })) {
            Id[] anger = { TraitFeelAnger };
            Entity asker = other.Spawn(CharacterAnn, anger, new[] { 0.25f });
            Entity far = other.Draw(PopulationCrowd, 1, anger, new[] { 0.5f });
            float before = other.Get(asker, TraitFeelCalm);
            other.SetFactSource(
                (fact, who, whom) => fact == TraitFeelCalm && who == asker ? 7 : float.NaN);
            other.SetCandidateSource((behaviour, who, index) =>
                behaviour == ActionBeckon && index == 0 ? far : default(Entity));
            other.StepTo(World.Second);
            Say($"facts: calm {Fixed(before)}, then {Fixed(other.Get(asker, TraitFeelCalm))}, " +
                $"and {Fixed(other.Get(far, TraitFeelCalm))} with no answer; " +
                $"supplied: {Yes(other.Doing(asker).Target == far)}");
        }
    }

    static bool HearsFarShout()
    {
        world.TryEmit(
            new EventDef { Event = EventInsult, Position = new Point(-90, 0), Loudness = 95 });
        Step(1);
        return world.Memories(ann, null) > 0;
    }

    static void Hearing()
    {
        world.Unplace(ann);
        bool unplaced = HearsFarShout();
        world.Place(ann, new Point(0, 0));
        Say($"with no position, a loud event reaches Ann: {Yes(unplaced)}; " +
            $"placed: {Yes(HearsFarShout())}");
        world.Emit(new EventDef {
            Event = EventInsult, Actor = zoe, Recipient = ann, Source = drawn,
            Amount = 0.25f, Confidence = 0.5f,
        });
        Step(1);
        var beliefs = new Belief[world.Memories(ann, null)];
        world.Memories(ann, beliefs);
        Belief told = beliefs.Single(belief => belief.Source != EntityKey.None);
        Say($"a rumour: {Text(Kind.Event, told.Event)} by {Who(told.Actor)}, told by " +
            $"{told.Source}, amount {Fixed(told.Amount)}, confidence {Fixed(told.Confidence)}");
    }

    static void FedSenses()
    {
        using (var fed = new World(blob, new WorldDef { Senses = Senses.Fed })) {
            Entity seer = fed.Spawn(CharacterAnn), seen = fed.Spawn(CharacterCoward);
            fed.SetTie(seer, seen, TraitBondLiking, -1);
            fed.Perceive(seer, new[] { seen });
            fed.StepTo(World.Second);
            Say($"fed senses: {Refusal(() => world.Perceive(ann, new[] { zoe }))} without, " +
                $"and with them Ann starts {Text(Kind.Action, fed.Doing(seer).Action)}");
        }
    }

    static void Thinking()
    {
        world.SetControl(ann, ControlFlags.Animated);
        world.SetTie(ann, zoe, TraitBondLiking, -1);
        var deciders = new Entity[4];
        var reasons = new Reason[32];
        long until = world.Now + World.Second;
        while (world.TryAdvance(until, out int jobs) && jobs > 0) {
            Task.Run(() => world.Think(1, 0, jobs)).Wait();
            if (world.Deciders(deciders) > 0) {
                int count = world.ExplainMind(deciders[0], out Activity choice, reasons);
                Reason why = reasons.Take(count).First(line => line.Kind == ReasonKind.Requirement);
                Say($"Ann is about to {Text(Kind.Action, choice.Action)} at " +
                    $"{Who(world.KeyOf(choice.Target))}, scoring {Fixed(choice.Score)}, " +
                    $"since she {why.Text}");
            }
        }
    }

    static void Actions()
    {
        Say(Notices());
        Activity doing = world.Doing(ann);
        Say($"doing {Text(Kind.Action, doing.Action)} at stage {doing.Stage}");
        world.Report(ann, ActionShout, NoticeKind.Perform);
        world.Report(ann, ActionShout, NoticeKind.Done);
        bool again = world.TryReport(ann, ActionShout, NoticeKind.Done);
        Say($"{Notices()}; reported again: {Yes(again)}");
        world.Force(drawn, ActionShout, zoe);
        bool forced = world.Doing(drawn).Action == ActionShout;
        world.SetPace(drawn, 0);
        Say($"forced: {Yes(forced)}; when dormant: {Yes(world.TryForce(drawn, ActionShout, zoe))}");
        using (var small = new World(blob, new WorldDef { Outbox = 8 })) {
            Entity[] pair = { small.Spawn(CharacterAnn), small.Spawn(CharacterCoward) };
            small.Place(pair[0], new Point(0, 0));
            small.Place(pair[1], new Point(0.5f, 0));
            small.SetTie(pair[0], pair[1], TraitBondLiking, -1);
            Say($"a small outbox stops a step: {Yes(!small.TryStepTo(600 * World.Second))}");
        }
    }

    static void Saves()
    {
        world.SkipTo(3600 * World.Second);
        byte[] save = world.Save();
        File.WriteAllBytes("tour.save", save);
        SaveInfo info = Library.DescribeSave(save);
        Say($"whole {Yes(info.IsWhole)}, at {info.Time / World.Second} s, " +
            $"capacity {info.Def.Capacity}, seed {info.Def.Seed}");
        var buffer = new byte[2 * save.Length];
        int length = world.Save(buffer);
        world.Set(ann, TraitFeelAnger, 0);
        RestoreReport report = world.Restore(buffer, length);
        Say($"restored to anger {Fixed(world.Get(ann, TraitFeelAnger))}, same blob " +
            $"{Yes(report.IsSameBlob)}, same bytes {Yes(world.Save().SequenceEqual(save))}");
        byte[] one = world.Save(drawn);
        Say($"damaged: {Refusal(() => world.Restore(save, save.Length - 8))}; " +
            $"of one entity: {Refusal(() => world.Restore(one))}");
        world.Despawn(drawn);
        drawn = world.RestoreEntity(one, out report);
        Say($"streamed back with fear {Fixed(world.Get(drawn, TraitFeelFear))}");
        using (var patch = new Blob(File.ReadAllBytes("patched.mien")))
        using (var patched = new World(patch, info.Def)) {
            var changes = patched.Restore(save).Differences.Select(
                each => $"{each.Change} {each.Kind} {each.Text}");
            Say($"patched: {Join(changes.OrderBy(text => text), ", ")}; " +
                $"rage {Fixed(patched.Get(ann, Library.IdOf("feel.rage")))}");
        }
    }

    static byte[] Drained(out bool isWhole)
    {
        var stream = new MemoryStream();
        isWhole = world.DrainRecording(stream);
        return stream.ToArray();
    }

    static void Recordings()
    {
        Status tooSmall = Refusal(() => world.StartRecording(100));
        world.StartRecording(100000);
        string magic = System.Text.Encoding.ASCII.GetString(Drained(out _), 1, 4);
        world.Set(ann, TraitFeelAnger, 0.7f);
        Say($"no room: {tooSmall}; it starts with {magic}; then a set takes " +
            $"{Drained(out _).Length} bytes, and nothing {Drained(out _).Length}");
        for (int i = 0; i < 5000; i++) {
            world.Set(ann, TraitFeelAnger, 0.7f);
        }
        Drained(out bool isWhole);
        world.StartRecording(100000, RecordingMode.Latest);
        bool isKept = Drained(out _).Length == Drained(out _).Length;
        world.StopRecording();
        Say($"a flood leaves a gap: {Yes(!isWhole)}; the latest is kept by a drain: " +
            $"{Yes(isKept)}; stopped: {Drained(out _).Length}");
    }

    static void Disposal()
    {
        blob.Dispose();
        blob.Dispose();
        float calm = world.Get(ann, TraitFeelCalm);
        var ofBlob = Thrown<ObjectDisposedException>(() => new World(blob));
        world.Dispose();
        var ofWorld = Thrown<ObjectDisposedException>(() => world.Get(ann, TraitFeelCalm));
        Say($"the world outlives its blob: calm {Fixed(calm)}; " +
            $"then both refuse: {Yes(ofBlob != null)} {Yes(ofWorld != null)}");
    }

    static void Part(string title, params Action[] steps)
    {
        Say($"== {title}");
        Array.ForEach(steps, step => step());
    }

    static void Main()
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Part("Blobs", Blobs);
        Part("Entities", Entities);
        Part("Traits", Traits);
        Part("Choices", Choices);
        Part("Ties", Ties);
        Part("Statuses", Statuses);
        Part("Lines", Lines);
        Part("Senses", Sight, Hearing, FedSenses, Facts);
        Part("Actions", Thinking, Actions);
        Part("Saves", Saves);
        Part("Recordings", Recordings);
        Part("Disposal", Disposal);
    }
}
