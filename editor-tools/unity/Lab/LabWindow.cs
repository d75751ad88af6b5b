using System;
using System.Diagnostics;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Sabot.Editing
{
    sealed class LabWindow : EditorWindow
    {
        const int FrameMilliseconds = 20;
        static readonly int[] counts = { 200, 400, 800, 1600, 4000, 8000, 16000, 32000, 64000, 128000 };

        [SerializeField] LabSetup setup = LabSetup.Default;
        [SerializeField] int turn = -26, tilt = 24;
        [SerializeField] bool playing = true;

        readonly BoxPicture picture = new();
        readonly Stopwatch sinceStep = new();
        string[] scenarios, algorithms;
        Texture2D texture;
        string problem = "";
        bool stale;

        /// <summary>Null while the window is closed, or if the library cannot be loaded.</summary>
        internal Experiment Experiment { get; private set; }

        [MenuItem("Window/Sabot/Broad Phase Lab")]
        static void Open() => GetWindow<LabWindow>("Broad Phase Lab");

        void OnEnable()
        {
            scenarios = Engine.BroadPhaseScenario.Names;
            algorithms = Engine.BroadPhase.Names.Append("opencl").ToArray();
            texture = new Texture2D(BoxPicture.Side, BoxPicture.Side, TextureFormat.RGBA32, false) { hideFlags = HideFlags.HideAndDontSave };
            // What was chosen last time may have gone since, as an OpenCL driver can.
            Try(() => Experiment = new Experiment(setup));
            Experiment ??= new Experiment(setup = LabSetup.Default);
        }

        void OnDisable()
        {
            Experiment?.Dispose();
            Experiment = null;
            DestroyImmediate(texture);
        }

        /// <summary>A step waits until the last one has been shown, so a hidden window costs nothing.</summary>
        void Update()
        {
            if (Experiment == null || !playing || stale || (sinceStep.IsRunning && sinceStep.ElapsedMilliseconds < FrameMilliseconds)) return;
            sinceStep.Restart();
            playing = Try(Experiment.Step);
            Repaint();
        }

        void OnGUI()
        {
            if (Experiment == null) return;
            DrawChoices();
            DrawFigures();
            if (stale)
            {
                picture.Draw(Experiment.Scenario.Room, Experiment.Scenario.Boxes, Experiment.Overlaps, turn, tilt);
                texture.SetPixels32(picture.Pixels);
                texture.Apply();
                stale = false;
            }
            GUI.DrawTexture(GUILayoutUtility.GetRect(200, 4000, 200, 4000), texture, ScaleMode.ScaleToFit);
            Layout.Problem(problem);
        }

        void DrawChoices()
        {
            LabSetup chosen = setup;
            chosen.scenario = Choose("Scenario", setup.scenario, scenarios);
            chosen.algorithm = Choose("Algorithm", setup.algorithm, algorithms);
            chosen.count = Choose("Boxes", setup.count, counts);
            chosen.assorted = Choose("Sizes", setup.assorted ? "assorted" : "uniform", new[] { "uniform", "assorted" }) == "assorted";
            chosen.threads = EditorGUILayout.IntSlider("Threads", setup.threads, 1, Math.Min(Environment.ProcessorCount, 64));
            var view = (EditorGUILayout.IntSlider("Turn", turn, -180, 180), EditorGUILayout.IntSlider("Tilt", tilt, 0, 89));
            stale |= view != (turn, tilt);
            (turn, tilt) = view;

            EditorGUILayout.BeginHorizontal();
            playing = GUILayout.Toggle(playing, "Play", EditorStyles.miniButton);
            bool step = GUILayout.Button("Step"), restart = GUILayout.Button("Restart");
            EditorGUILayout.EndHorizontal();

            if (restart || !chosen.Equals(setup))
            {
                if (Try(() => Experiment.Change(chosen, restart))) (setup, problem) = (chosen, "");
            }
            if (!step) return;
            playing = false;
            Try(Experiment.Step);
        }

        void DrawFigures()
        {
            Timing timing = Experiment.Timings[setup.algorithm];
            Layout.Heading($"Frame {Experiment.Frame:N0}");
            EditorGUILayout.LabelField("Overlapping (orange)", $"{Experiment.OverlappingBoxes:N0} boxes in {Experiment.Pairs:N0} pairs");
            EditorGUILayout.LabelField("Memory", $"{Experiment.Phase.MemoryBytes / 1000:N0} kB");
            EditorGUILayout.LabelField("This Frame", $"{timing.Last:F3} ms; the first took {timing.First:F3} ms");
            Layout.Heading("Algorithms tried");
            foreach (var (name, each) in Experiment.Timings.Where(pair => pair.Value.Frames > 0).OrderBy(pair => pair.Value.Mean))
                EditorGUILayout.LabelField(name, $"mean {each.Mean:F3} ms, worst {each.Worst:F3} ms");
        }

        static T Choose<T>(string label, T current, T[] choices)
        {
            int chosen = EditorGUILayout.Popup(label, Array.IndexOf(choices, current), Array.ConvertAll(choices, choice => choice.ToString()));
            return chosen < 0 ? current : choices[chosen];
        }

        bool Try(Action change)
        {
            stale = true;
            try
            {
                change();
                return true;
            }
            catch (Engine.SabotException error)
            {
                problem = error.Message;
                return false;
            }
        }
    }
}
