using System.Collections;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Sabot.Tests
{
    public class InverseKinematicsTests : PhysicsTest
    {
        [UnityTest]
        public IEnumerator PlainBonesFollowATargetAndBendTowardThePole()
        {
            Transform hip = Make().transform, knee = Make(0, -3, 0, hip).transform, foot = Make(0, -4, 0, knee).transform;
            var ik = foot.gameObject.AddComponent<SabotInverseKinematics>();
            ik.bones = new SabotInverseKinematics.Bone[]
            {
                new() { transform = hip },
                new() { transform = knee, limited = true, axis = Vector3.right, max = 150 },
            };
            (ik.target, ik.pole) = (Make(0, -3, 0).transform, Make(9).transform);
            yield return null;
            hip.position = Vector3.up * 2;
            yield return null;
            yield return null;
            // A 3, 4, 5 triangle.
            Near(ik.target.position, foot.position);
            Near(new Vector3(2.4f, 0.2f, 0), knee.position, 0.06f);

            Assert.IsFalse(ik.Solve(new Vector3(0, 2, 10)));
            Assert.AreEqual(3, ik.result.Distance, 1e-3);
            Near(new Vector3(0, 2, 7), foot.position, 0.01f);
        }

        SabotInverseKinematics HingedArm(float spring)
        {
            SabotRigidbody before = null;
            for (int i = 0; i < 2; ++i)
            {
                var hinge = Make(i).AddComponent<SabotHingeJoint>();
                (hinge.connectedBody, hinge.axis, hinge.anchor) = (before, Vector3.up, Vector3.zero);
                (hinge.spring, hinge.useSpring) = (new JointSpring { spring = spring, damper = 100 }, true);
                before = hinge.GetComponent<SabotRigidbody>();
            }
            return Make(1, 0, 0, before).AddComponent<SabotInverseKinematics>();
        }

        [UnityTest]
        public IEnumerator JointsArePosedOrDriven()
        {
            SabotInverseKinematics ik = HingedArm(1000);
            Assert.IsTrue(ik.Solve(new Vector3(1, 0, 1)));
            Near(new Vector3(1, 0, 1), ik.transform.position);
            (ik.apply, ik.target) = (Engine.IkApply.Drives, Make(0.5f, 0, -1).transform);
            yield return Steps(100);
            Near(ik.target.position, ik.transform.position, 0.01f);
        }

        [UnityTest]
        public IEnumerator AnArticulationIsPosedOrDriven()
        {
            var link = Make().AddComponent<SabotArticulationBody>();
            link.immovable = true;
            for (int i = 0; i < 2; ++i)
            {
                link = Make(0, 0, i, link).AddComponent<SabotArticulationBody>();
                link.jointType = ArticulationJointType.RevoluteJoint;
                link.xDrive = new ArticulationDrive { stiffness = 1e4f, damping = 1e3f, forceLimit = 1e6f };
            }
            var ik = Make(0, 0, 1, link).AddComponent<SabotInverseKinematics>();
            Assert.IsTrue(ik.Solve(new Vector3(0, 1, 1)));
            Near(new Vector3(0, 1, 1), ik.transform.position);
            (ik.apply, ik.target) = (Engine.IkApply.Drives, Make(0, -1, 0.5f).transform);
            yield return Steps(100);
            Near(ik.target.position, ik.transform.position, 0.01f);
        }

        [UnityTest]
        public IEnumerator AMistakeIsLoggedOnce()
        {
            SabotInverseKinematics ik = HingedArm(0);
            (ik.apply, ik.target) = (Engine.IkApply.Drives, Make().transform);
            LogAssert.Expect(LogType.Error, new Regex("cannot be driven"));
            yield return Steps(5);
            Assert.IsFalse(ik.result.Reached);
        }
    }
}
