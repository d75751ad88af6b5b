using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// <summary>Fails unless Unity's source has each visible type and member of the stand-in, with the same signature, and not obsolete.</summary>
static class Check
{
    static readonly List<string> problems = new();
    static int compared;

    // The arguments are the stand-in's folder, Unity's, and the symbols to define.
    static int Main(string[] arguments)
    {
        var options = new CSharpParseOptions(LanguageVersion.Preview, preprocessorSymbols: arguments.Skip(2));
        var ours = Types(Compile(Sources(arguments[0]), options).Assembly.GlobalNamespace)
            .Where(type => type.ToDisplayString().StartsWith("Unity")).ToList();
        var declaresOne = new Regex($@"\b(class|struct|enum|interface) ({string.Join("|", ours.Select(type => type.Name))})\b", RegexOptions.Compiled);
        var theirs = Types(Compile(Sources(arguments[1]).Where(text => declaresOne.IsMatch(text)), options).Assembly.GlobalNamespace)
            .ToLookup(type => type.ToDisplayString());

        foreach (INamedTypeSymbol type in ours) Compare(type, theirs[type.ToDisplayString()].FirstOrDefault());
        problems.ForEach(Console.WriteLine);
        Console.WriteLine($"{ours.Count} types and {compared} members compared, {problems.Count} differences");
        return problems.Count == 0 ? 0 : 1;
    }

    static IEnumerable<string> Sources(string folder) => Directory.EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories).Select(File.ReadAllText);

    // Unity's source does not compile here, but its declarations still bind.
    static Compilation Compile(IEnumerable<string> sources, CSharpParseOptions options) => CSharpCompilation.Create("Api",
        sources.Select(text => CSharpSyntaxTree.ParseText(text, options)), new[] { MetadataReference.CreateFromFile(typeof(object).Assembly.Location) });

    static bool Visible(ISymbol symbol) => symbol?.DeclaredAccessibility is Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal;
    static bool Obsolete(ISymbol symbol) => symbol.GetAttributes().Any(each => each.AttributeClass.Name.StartsWith("Obsolete"));

    static IEnumerable<INamedTypeSymbol> Types(INamespaceOrTypeSymbol scope) => scope.GetMembers().OfType<INamespaceOrTypeSymbol>()
        .Where(Visible).SelectMany(each => each is INamedTypeSymbol type ? Types(type).Prepend(type) : Types(each));

    static IEnumerable<INamedTypeSymbol> Lineage(INamedTypeSymbol type) => type == null ? Enumerable.Empty<INamedTypeSymbol>() : Lineage(type.BaseType).Prepend(type);

    static void Compare(INamedTypeSymbol ours, INamedTypeSymbol theirs)
    {
        if (theirs == null || theirs.TypeKind != ours.TypeKind || Obsolete(theirs) ||
            (ours.BaseType != null && Lineage(theirs).All(each => each.Name != ours.BaseType.Name)))
        {
            problems.Add($"{ours}: no such type, with that kind and base");
            return;
        }
        foreach (ISymbol member in ours.GetMembers().Where(each => Visible(each) && !each.IsImplicitlyDeclared && Signature(each) != null))
        {
            ++compared;
            ISymbol match = Lineage(theirs).SelectMany(type => type.GetMembers(member.Name))
                .FirstOrDefault(each => Visible(each) && Signature(each) == Signature(member));
            if (match == null) problems.Add($"{ours}: no {Signature(member)}");
            else if (Obsolete(match) && !Obsolete(member)) problems.Add($"{member}: obsolete");
            else if (member is IPropertySymbol property && Visible(property.SetMethod) && !Visible(((IPropertySymbol)match).SetMethod))
                problems.Add($"{member}: no setter");
        }
    }

    static string Signature(ISymbol member) => member switch
    {
        IMethodSymbol { AssociatedSymbol: null } method => $"{Head(member, method.ReturnType)}`{method.Arity}({List(method.Parameters)})",
        IPropertySymbol property => $"{Head(member, property.Type)}[{List(property.Parameters)}]",
        IFieldSymbol field => $"{Head(member, field.Type)} = {(field.ContainingType.TypeKind == TypeKind.Enum ? field.ConstantValue : "")}",
        IEventSymbol raised => $"event {Head(member, raised.Type)}",
        _ => null,
    };

    static string Head(ISymbol member, ITypeSymbol type) => $"{(member.IsStatic ? "static " : "")}{Name(type)} {member.Name}";

    static string List(IEnumerable<IParameterSymbol> parameters) => string.Join(", ", parameters.Select(each =>
        (each.RefKind is RefKind.Out or RefKind.Ref ? $"{each.RefKind} " : "") + (each.IsParams ? "params " : "") + Name(each.Type)));

    static string Name(ITypeSymbol type) => type switch
    {
        IArrayTypeSymbol array => $"{Name(array.ElementType)}[{array.Rank}]",
        INamedTypeSymbol { Arity: > 0 } generic => $"{type.Name}<{string.Join(", ", generic.TypeArguments.Select(Name))}>",
        _ => type.Name,
    };
}
