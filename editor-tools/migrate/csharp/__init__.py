"""C# scripts and the assemblies that they belong to."""
