using System;
using System.Reflection;

/// <summary>Compiled with the Unity package, for unity_page.py.</summary>
static class ListMembers
{
    static void Main()
    {
        foreach (Type type in typeof(Sabot.SabotPhysics).Assembly.GetExportedTypes())
        {
            if (type.Namespace != "Sabot") continue;
            foreach (MemberInfo member in type.GetMembers()) Console.WriteLine($"{type.Name}.{member.Name}");
        }
    }
}
