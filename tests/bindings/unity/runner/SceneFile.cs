using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using Sabot;
using UnityEngine;

/// <summary>Makes the objects of a .unity file under the stand-in. It knows Transforms, and the numbers and vectors of Sabot's scripts.</summary>
static class SceneFile
{
    public static void Build(string path)
    {
        var documents = Regex.Matches(File.ReadAllText(path), @"^--- !u!\d+ &(\d+)\n(\w+):\n((?: .*\n)*)", RegexOptions.Multiline).Cast<Match>()
            .Select(match => (Id: match.Groups[1].Value, Class: match.Groups[2].Value, Fields: FieldsOf(match.Groups[3].Value))).ToLookup(each => each.Class);
        var objects = documents["GameObject"].ToDictionary(each => each.Id, each => new GameObject(each.Fields["m_Name"]));
        GameObject Owner(Dictionary<string, string> fields) => objects[Numbers(fields["m_GameObject"])[0]];
        var transforms = documents["Transform"].ToDictionary(each => each.Id, each => Owner(each.Fields).transform);

        foreach (var (id, _, fields) in documents["GameObject"]) objects[id].SetActive(fields["m_IsActive"] == "1");
        foreach (var (id, _, fields) in documents["Transform"])
        {
            float[] q = Floats(fields["m_LocalRotation"]);
            if (transforms.TryGetValue(Numbers(fields["m_Father"])[0], out Transform parent)) transforms[id].SetParent(parent, false);
            transforms[id].SetLocalPositionAndRotation(Vector(fields["m_LocalPosition"]), new Quaternion(q[0], q[1], q[2], q[3]));
            transforms[id].localScale = Vector(fields["m_LocalScale"]);
        }
        foreach (var (_, _, fields) in documents["MonoBehaviour"])
        {
            Type type = typeof(SabotComponent).Assembly.GetExportedTypes().Single(each => fields["m_Script"].Contains(GuidOf(each)));
            // A joint has added the body that it requires.
            Component script = Owner(fields).transform.GetComponent(type) ?? Owner(fields).AddComponent(type);
            foreach (var (name, text) in fields)
            {
                if (type.GetField(name, BindingFlags.Instance | BindingFlags.NonPublic) is { } field)
                    field.SetValue(script, field.FieldType == typeof(Vector3) ? Vector(text) : (object)Floats(text)[0]);
            }
        }
    }

    static Dictionary<string, string> FieldsOf(string text) => Regex.Matches(text, @"^  (\w+): (.*)", RegexOptions.Multiline).Cast<Match>()
        .ToDictionary(match => match.Groups[1].Value, match => match.Groups[2].Value);

    static string[] Numbers(string text) => Regex.Matches(text, @"-?[\d.]+").Cast<Match>().Select(match => match.Value).ToArray();
    static float[] Floats(string text) => Array.ConvertAll(Numbers(text), number => float.Parse(number, CultureInfo.InvariantCulture));
    static Vector3 Vector(string text) => Floats(text) is var v ? new Vector3(v[0], v[1], v[2]) : default;

    static string GuidOf(Type script) => string.Concat(MD5.Create().ComputeHash(Encoding.UTF8.GetBytes(script.FullName)).Select(each => each.ToString("x2")));
}
