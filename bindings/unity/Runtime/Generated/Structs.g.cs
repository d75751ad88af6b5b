// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;
using UnityEngine.Serialization;

namespace Sabot
{
    [System.Serializable]
    struct SerializedJointSpring
    {
        [Tooltip("Torque per radian, or force per metre.")]
        public float spring;
        [Tooltip("Torque per rad/s, or force per m/s.")]
        public float damper;
        [Tooltip("Where it rests: degrees for a hinge, metres for a slider, a share of the travel for a wheel.")]
        public float targetPosition;

        public SerializedJointSpring(float spring, float damper, float targetPosition) =>
            (this.spring, this.damper, this.targetPosition) = (spring, damper, targetPosition);
        public SerializedJointSpring(JointSpring v) : this(v.spring, v.damper, v.targetPosition) { }
        public SerializedJointSpring(Engine.JointSpring v) : this(v.Spring, v.Damper, v.TargetPosition) { }

        public JointSpring ToUnity() => new() { spring = spring, damper = damper, targetPosition = targetPosition };
        public Engine.JointSpring ToEngine() => new() { Spring = spring.Within(0f, float.MaxValue), Damper = damper.Within(0f, float.MaxValue), TargetPosition = targetPosition };
    }

    [System.Serializable]
    struct SerializedWheelFrictionCurve
    {
        [FormerlySerializedAs("extremumSlip"), Tooltip("The slip at which the tyre grips best.")]
        public float m_ExtremumSlip;
        [FormerlySerializedAs("extremumValue"), Tooltip("The force over the load at that slip.")]
        public float m_ExtremumValue;
        [FormerlySerializedAs("asymptoteSlip"), Tooltip("The slip from which the grip changes no more.")]
        public float m_AsymptoteSlip;
        [FormerlySerializedAs("asymptoteValue"), Tooltip("The force over the load from that slip on.")]
        public float m_AsymptoteValue;
        [FormerlySerializedAs("stiffnessFactor"), Tooltip("Multiplies both values.")]
        public float m_Stiffness;

        public SerializedWheelFrictionCurve(float extremumSlip, float extremumValue, float asymptoteSlip, float asymptoteValue, float stiffness) =>
            (this.m_ExtremumSlip, this.m_ExtremumValue, this.m_AsymptoteSlip, this.m_AsymptoteValue, this.m_Stiffness) = (extremumSlip, extremumValue, asymptoteSlip, asymptoteValue, stiffness);
        public SerializedWheelFrictionCurve(WheelFrictionCurve v) : this(v.extremumSlip, v.extremumValue, v.asymptoteSlip, v.asymptoteValue, v.stiffness) { }
        public SerializedWheelFrictionCurve(Engine.WheelFrictionCurve v) : this(v.ExtremumSlip, v.ExtremumValue, v.AsymptoteSlip, v.AsymptoteValue, v.Stiffness) { }

        public WheelFrictionCurve ToUnity() => new() { extremumSlip = m_ExtremumSlip, extremumValue = m_ExtremumValue, asymptoteSlip = m_AsymptoteSlip, asymptoteValue = m_AsymptoteValue, stiffness = m_Stiffness };
        public Engine.WheelFrictionCurve ToEngine() => new() { ExtremumSlip = m_ExtremumSlip.Within(0f, 1000000f), ExtremumValue = m_ExtremumValue.Within(0f, 1000000f), AsymptoteSlip = m_AsymptoteSlip.Within(0f, 1000000f), AsymptoteValue = m_AsymptoteValue.Within(0f, 1000000f), Stiffness = m_Stiffness.Within(0f, 1000000f) };
    }

    [System.Serializable]
    struct SerializedJointLimits
    {
        [Tooltip("The lower end, in degrees, or in metres for a slider.")]
        public float min;
        [Tooltip("The upper end, in degrees, or in metres for a slider.")]
        public float max;
        [FormerlySerializedAs("maxBounce"), Tooltip("Speed away from an end over speed toward it.")]
        public float bounciness;
        [Tooltip("The least speed that bounces, in rad/s, or in m/s for a slider.")]
        public float bounceMinVelocity;
        [Tooltip("Has no effect: limits are always watched.")]
        public float contactDistance;

        public SerializedJointLimits(float min, float max, float bounciness, float bounceMinVelocity, float contactDistance) =>
            (this.min, this.max, this.bounciness, this.bounceMinVelocity, this.contactDistance) = (min, max, bounciness, bounceMinVelocity, contactDistance);
        public SerializedJointLimits(JointLimits v) : this(v.min, v.max, v.bounciness, v.bounceMinVelocity, v.contactDistance) { }
        public SerializedJointLimits(Engine.JointLimits v) : this(v.Min, v.Max, v.Bounciness, v.BounceMinVelocity, v.ContactDistance) { }

        public JointLimits ToUnity() => new() { min = min, max = max, bounciness = bounciness, bounceMinVelocity = bounceMinVelocity, contactDistance = contactDistance };
        public Engine.JointLimits ToEngine() => new() { Min = min, Max = max, Bounciness = bounciness.Within(0f, 1f), BounceMinVelocity = bounceMinVelocity.Within(0f, float.MaxValue), ContactDistance = contactDistance.Within(0f, float.MaxValue) };
    }

    [System.Serializable]
    struct SerializedJointMotor
    {
        [Tooltip("In degrees per second, or in m/s for a slider.")]
        public float targetVelocity;
        [Tooltip("The most torque that the motor gives, in newton metres, or force for a slider.")]
        public float force;
        [Tooltip("Whether the motor never brakes.")]
        public bool freeSpin;

        public SerializedJointMotor(float targetVelocity, float force, bool freeSpin) =>
            (this.targetVelocity, this.force, this.freeSpin) = (targetVelocity, force, freeSpin);
        public SerializedJointMotor(JointMotor v) : this(v.targetVelocity, v.force, v.freeSpin) { }
        public SerializedJointMotor(Engine.JointMotor v) : this(v.TargetVelocity, v.Force, v.FreeSpin) { }

        public JointMotor ToUnity() => new() { targetVelocity = targetVelocity, force = force, freeSpin = freeSpin };
        public Engine.JointMotor ToEngine() => new() { TargetVelocity = targetVelocity, Force = force.Within(0f, float.PositiveInfinity), FreeSpin = freeSpin };
    }

    [System.Serializable]
    struct SerializedSoftJointLimit
    {
        [Tooltip("In degrees, or in metres for a linear limit.")]
        public float limit;
        [Tooltip("Speed away from a hard limit over speed toward it.")]
        public float bounciness;
        [Tooltip("Has no effect: limits are always watched.")]
        public float contactDistance;

        public SerializedSoftJointLimit(float limit, float bounciness, float contactDistance) =>
            (this.limit, this.bounciness, this.contactDistance) = (limit, bounciness, contactDistance);
        public SerializedSoftJointLimit(SoftJointLimit v) : this(v.limit, v.bounciness, v.contactDistance) { }
        public SerializedSoftJointLimit(Engine.SoftJointLimit v) : this(v.Limit, v.Bounciness, v.ContactDistance) { }

        public SoftJointLimit ToUnity() => new() { limit = limit, bounciness = bounciness, contactDistance = contactDistance };
        public Engine.SoftJointLimit ToEngine() => new() { Limit = limit, Bounciness = bounciness.Within(0f, 1f), ContactDistance = contactDistance.Within(0f, float.MaxValue) };
    }

    [System.Serializable]
    struct SerializedSoftJointLimitSpring
    {
        [Tooltip("Force per metre, or torque per radian, beyond the limit. 0 makes the limit hard.")]
        public float spring;
        [Tooltip("Force per m/s, or torque per rad/s, beyond a soft limit.")]
        public float damper;

        public SerializedSoftJointLimitSpring(float spring, float damper) =>
            (this.spring, this.damper) = (spring, damper);
        public SerializedSoftJointLimitSpring(SoftJointLimitSpring v) : this(v.spring, v.damper) { }
        public SerializedSoftJointLimitSpring(Engine.SoftJointLimitSpring v) : this(v.Spring, v.Damper) { }

        public SoftJointLimitSpring ToUnity() => new() { spring = spring, damper = damper };
        public Engine.SoftJointLimitSpring ToEngine() => new() { Spring = spring.Within(0f, float.MaxValue), Damper = damper.Within(0f, float.MaxValue) };
    }

    [System.Serializable]
    struct SerializedJointDrive
    {
        [Tooltip("Force per metre, or torque per radian, from the target.")]
        public float positionSpring;
        [Tooltip("Force per m/s, or torque per rad/s, from the target velocity.")]
        public float positionDamper;
        [Tooltip("Cap on the force or torque along each axis.")]
        public float maximumForce;
        [Tooltip("Whether spring and damper give an acceleration, whatever the masses.")]
        public bool useAcceleration;

        public SerializedJointDrive(float positionSpring, float positionDamper, float maximumForce, bool useAcceleration) =>
            (this.positionSpring, this.positionDamper, this.maximumForce, this.useAcceleration) = (positionSpring, positionDamper, maximumForce, useAcceleration);
        public SerializedJointDrive(JointDrive v) : this(v.positionSpring, v.positionDamper, v.maximumForce, v.useAcceleration) { }
        public SerializedJointDrive(Engine.JointDrive v) : this(v.PositionSpring, v.PositionDamper, v.MaximumForce, v.UseAcceleration) { }

        public JointDrive ToUnity() => new() { positionSpring = positionSpring, positionDamper = positionDamper, maximumForce = maximumForce, useAcceleration = useAcceleration };
        public Engine.JointDrive ToEngine() => new() { PositionSpring = positionSpring.Within(0f, float.MaxValue), PositionDamper = positionDamper.Within(0f, float.MaxValue), MaximumForce = maximumForce.Within(0f, float.PositiveInfinity), UseAcceleration = useAcceleration };
    }

    [System.Serializable]
    struct SerializedArticulationDrive
    {
        [Tooltip("In degrees, or in metres for a prismatic joint. It counts only on an axis with limited motion.")]
        public float lowerLimit;
        [Tooltip("The other end of the range.")]
        public float upperLimit;
        [Tooltip("Torque per radian, or force per metre, from the target.")]
        public float stiffness;
        [Tooltip("Torque per rad/s, or force per m/s, from the target velocity.")]
        public float damping;
        [Tooltip("The most torque or force that the drive gives.")]
        public float forceLimit;
        [Tooltip("In degrees or metres.")]
        public float target;
        [Tooltip("In degrees or metres per second.")]
        public float targetVelocity;
        [Tooltip("What stiffness and damping give, or which target to follow without them.")]
        public ArticulationDriveType driveType;

        public SerializedArticulationDrive(float lowerLimit, float upperLimit, float stiffness, float damping, float forceLimit, float target, float targetVelocity, ArticulationDriveType driveType) =>
            (this.lowerLimit, this.upperLimit, this.stiffness, this.damping, this.forceLimit, this.target, this.targetVelocity, this.driveType) = (lowerLimit, upperLimit, stiffness, damping, forceLimit, target, targetVelocity, driveType);
        public SerializedArticulationDrive(ArticulationDrive v) : this(v.lowerLimit, v.upperLimit, v.stiffness, v.damping, v.forceLimit, v.target, v.targetVelocity, v.driveType) { }
        public SerializedArticulationDrive(Engine.ArticulationDrive v) : this(v.LowerLimit, v.UpperLimit, v.Stiffness, v.Damping, v.ForceLimit, v.Target, v.TargetVelocity, (ArticulationDriveType)v.DriveType) { }

        public ArticulationDrive ToUnity() => new() { lowerLimit = lowerLimit, upperLimit = upperLimit, stiffness = stiffness, damping = damping, forceLimit = forceLimit, target = target, targetVelocity = targetVelocity, driveType = driveType };
        public Engine.ArticulationDrive ToEngine() => new() { LowerLimit = lowerLimit, UpperLimit = upperLimit, Stiffness = stiffness.Within(0f, float.MaxValue), Damping = damping.Within(0f, float.MaxValue), ForceLimit = forceLimit.Within(0f, float.PositiveInfinity), Target = target, TargetVelocity = targetVelocity, DriveType = (Engine.ArticulationDriveType)driveType };
    }
}
