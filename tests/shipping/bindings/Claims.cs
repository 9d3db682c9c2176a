// Prints what the wrapper believes of mien.h, as C. tests/support/bindings.h has the form.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Mien;

static class Claims
{
    const BindingFlags Fields =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Dictionary<string, string> prefixes = new Dictionary<string, string> {
        ["Kind"] = "KIND_", ["InfoFlags"] = "IS_", ["Simd"] = "SIMD_", ["Senses"] = "SENSES_",
        ["Picked"] = "PICKED_", ["ReasonKind"] = "REASON_", ["Post"] = "POST_",
        ["Gives"] = "GIVES_", ["Loss"] = "LOST_", ["PartKind"] = "PART_",
        ["HighlightKind"] = "HIGHLIGHT_", ["RecordingMode"] = "RECORD_",
    };

    static string Snake(string name) =>
        Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static void Constants(Type type)
    {
        prefixes.TryGetValue(type.Name, out string prefix);
        foreach (FieldInfo field in type.GetFields().Where(each => each.IsLiteral)) {
            string name = prefix + Snake(field.Name).ToUpperInvariant();
            Console.WriteLine($"CONSTANT(MIEN_{name}, {field.GetRawConstantValue()})");
        }
    }

    static int Width(Type type)
    {
        if (!type.IsValueType) {
            return IntPtr.Size;
        }
        return Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);
    }

    static void Struct(Type type)
    {
        string name = "mien_" + Snake(type.Name);
        Console.WriteLine($"STRUCT({name}, {Marshal.SizeOf(type)})");
        foreach (FieldInfo field in type.GetFields(Fields)) {
            Console.WriteLine($"FIELD({name}, {Snake(field.Name)}, " +
                $"{Marshal.OffsetOf(type, field.Name)}, {Width(field.FieldType)})");
        }
    }

    static void Main()
    {
        Type[] types = typeof(World).Assembly.GetTypes();
        Array.ForEach(types, Constants);
        Type native = types.Single(type => type.Name == "Native");
        Type[] shared = {
            typeof(WorldDef), typeof(Decision), typeof(Belief), typeof(Notice), typeof(Activity),
        };
        var hidden = native.GetNestedTypes().Where(type => type.IsValueType && !type.IsEnum);
        Array.ForEach(shared.Concat(hidden).ToArray(), Struct);
        MethodInfo[] methods = native.GetMethods(BindingFlags.Public | BindingFlags.Static);
        foreach (MethodInfo method in methods) {
            Marshal.Prelink(method);
            Console.WriteLine($"FUNCTION({method.Name}, {method.GetParameters().Length})");
        }
    }
}
