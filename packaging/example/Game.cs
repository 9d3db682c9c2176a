// The least that a C# game does with Mien. GameIds.cs is written by `mien compile --csharp`.
using System;
using System.IO;
using Mien;

static class Game
{
    static void Ask(World world, Entity entity)
    {
        Decision decision = world.Choose(entity, GameIds.ChoiceAnswer);
        bool snaps = decision.Option == GameIds.OptionAnswerSnap;
        Console.WriteLine(snaps ? "Ada snaps." : "Ada shrugs.");
    }

    static void Main()
    {
        using (var blob = new Blob(File.ReadAllBytes("game.mien")))
        using (var world = new World(blob)) {
            Entity ada = world.Spawn(GameIds.CharacterAda);
            byte[] save = world.Save();
            Ask(world, ada);
            world.SkipTo(3600 * World.Second);
            Ask(world, ada);
            world.Restore(save);
            Ask(world, ada);
        }
    }
}
