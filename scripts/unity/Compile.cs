using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <summary>
/// Prints the errors of the assemblies that check_compilation.py describes, a line of JSON for each. Unlike csc, it goes on
/// to the methods after an error in a declaration, and to the assemblies that refer to one with errors.
/// </summary>
static class Compile
{
    sealed record Assembly(string Name, string[] Scripts, string[] Symbols, string[] References, string[] Libraries, bool IsChecked);

    static readonly Dictionary<string, MetadataReference> libraries = new(), compiled = new();

    static void Main()
    {
        foreach (Assembly assembly in JsonSerializer.Deserialize<Assembly[]>(Console.OpenStandardInput()))
        {
            var language = new CSharpParseOptions(LanguageVersion.CSharp9, DocumentationMode.None, preprocessorSymbols: assembly.Symbols);
            var compilation = CSharpCompilation.Create(assembly.Name,
                assembly.Scripts.Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), language, path)),
                assembly.Libraries.Select(Library).Concat(assembly.References.Select(name => compiled[name])),
                new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true, warningLevel: 0));
            compiled[assembly.Name] = compilation.ToMetadataReference();
            if (!assembly.IsChecked) continue;
            foreach (Diagnostic error in compilation.GetDiagnostics().Where(each => each.Severity == DiagnosticSeverity.Error)) Print(error);
        }
    }

    static MetadataReference Library(string path) =>
        libraries.TryGetValue(path, out MetadataReference known) ? known : libraries[path] = MetadataReference.CreateFromFile(path);

    static void Print(Diagnostic error)
    {
        SyntaxTree script = error.Location.SourceTree;
        int line = error.Location.GetLineSpan().StartLinePosition.Line;
        Console.WriteLine(JsonSerializer.Serialize(new
        {
            file = script?.FilePath ?? "",
            line = line + 1,
            code = error.Id,
            message = error.GetMessage(),
            text = script?.GetText().Lines[line].ToString().Trim() ?? "",
        }));
    }
}
