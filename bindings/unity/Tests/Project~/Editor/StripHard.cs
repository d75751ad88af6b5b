using UnityEditor;
using UnityEditor.Build;

static class StripHard
{
    [InitializeOnLoadMethod]
    static void Choose() => PlayerSettings.SetManagedStrippingLevel(NamedBuildTarget.Standalone, ManagedStrippingLevel.High);
}
