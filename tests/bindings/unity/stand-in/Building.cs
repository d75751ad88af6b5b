// Importing and building. Tests make the calls that Unity would.

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class InitializeOnLoadMethodAttribute : Attribute { }

    public sealed partial class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update, delayCall;
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload { add { } remove { } }
    }

    public class AssetImporter : Object
    {
        public static AssetImporter GetAtPath(string path) => AssetDatabase.LoadAssetAtPath<AssetImporter>(path + ".meta");

        public void SaveAndReimport()
        {
            string path = AssetDatabase.GetAssetPath(this);
            AssetDatabase.LoadAssetAtPath<Mesh>(path.Substring(0, path.Length - ".meta".Length)).m_IsReadable = ((ModelImporter)this).isReadable;
        }
    }

    public class ModelImporter : AssetImporter
    {
        public bool isReadable { get; set; }
        public bool addCollider { get; set; }
    }

    public class AssetPostprocessor
    {
        public string assetPath { get; set; }
        public AssetImporter assetImporter => AssetImporter.GetAtPath(assetPath);
    }

    public struct BuildPlayerOptions
    {
        public string[] scenes { get; set; }
    }

    public static class TypeCache
    {
        public struct TypeCollection : IEnumerable<Type>
        {
            internal IEnumerable<Type> Types;

            IEnumerator<Type> IEnumerable<Type>.GetEnumerator() => Types.GetEnumerator();
            System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => Types.GetEnumerator();
        }

        public static TypeCollection GetTypesDerivedFrom<T>() =>
            new() { Types = AppDomain.CurrentDomain.GetAssemblies().SelectMany(each => each.GetTypes()).Where(type => type.IsSubclassOf(typeof(T))) };
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport : Object { }
}

namespace UnityEditor.UnityLinker
{
    public sealed class UnityLinkerBuildPipelineData { }
}

namespace UnityEditor.Build
{
    public class BuildFailedException : Exception
    {
        public BuildFailedException(string message) : base(message) { }
    }

    public interface IOrderedCallback
    {
        int callbackOrder { get; }
    }

    public interface IProcessSceneWithReport : IOrderedCallback
    {
        void OnProcessScene(Scene scene, Reporting.BuildReport report);
    }

    public interface IUnityLinkerProcessor : IOrderedCallback
    {
        string GenerateAdditionalLinkXmlFile(Reporting.BuildReport report, UnityLinker.UnityLinkerBuildPipelineData data);
    }

    public class BuildPlayerContext
    {
        public BuildPlayerOptions BuildPlayerOptions { get; internal set; }
    }

    public abstract class BuildPlayerProcessor : IOrderedCallback
    {
        public virtual int callbackOrder => 0;

        public abstract void PrepareForBuild(BuildPlayerContext buildPlayerContext);
    }
}

namespace StandIn
{
    public static class Build
    {
        public static UnityEditor.Build.BuildPlayerContext Of(params string[] scenes) => new() { BuildPlayerOptions = new() { scenes = scenes } };
    }
}
