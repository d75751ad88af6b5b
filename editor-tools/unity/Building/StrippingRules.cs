using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Security;
using System.Text;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Tells Unity's linker to keep what Sabot reaches only by reflection: the game's handlers, and Unity's dispatcher.</summary>
    sealed class StrippingRules : IUnityLinkerProcessor
    {
        const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data)
        {
            string path = Path.Combine(Directory.CreateDirectory("Temp").FullName, "sabot-link.xml");
            File.WriteAllText(path, Xml());
            return path;
        }

        internal static string Xml()
        {
            var xml = new StringBuilder("<linker>\n  <assembly fullname=\"UnityEngine.CoreModule\">\n");
            foreach (string type in new[] { Dispatcher.ClassName, Dispatcher.TypeDataName, Dispatcher.TransformDataName })
                xml.Append($"    <type fullname=\"{type}*\" preserve=\"all\"/>\n");
            xml.Append("  </assembly>\n");

            var names = new HashSet<string>(Enum.GetValues(typeof(Message)).Cast<Message>().Select(Handlers.NameOf));
            var handlers = TypeCache.GetTypesDerivedFrom<MonoBehaviour>().SelectMany(type => type.GetMethods(Declared)).Where(method => names.Contains(method.Name))
                .Select(method => (Assembly: method.DeclaringType.Assembly.GetName().Name, Type: method.DeclaringType.FullName.Replace('+', '/'), method.Name))
                .Distinct().OrderBy(each => each.ToString(), StringComparer.Ordinal);
            foreach (var assembly in handlers.GroupBy(each => each.Assembly))
            {
                // It may be the editor's alone.
                xml.Append($"  <assembly fullname=\"{SecurityElement.Escape(assembly.Key)}\" ignoreIfMissing=\"1\">\n");
                foreach (var type in assembly.GroupBy(each => each.Type))
                {
                    string methods = string.Concat(type.Select(each => $"<method name=\"{each.Name}\"/>"));
                    xml.Append($"    <type fullname=\"{SecurityElement.Escape(type.Key)}\" preserve=\"nothing\">{methods}</type>\n");
                }
                xml.Append("  </assembly>\n");
            }
            return xml.Append("</linker>\n").ToString();
        }
    }
}
