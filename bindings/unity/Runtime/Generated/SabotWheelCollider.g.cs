// Written by bindings/codegen/renew.py. Do not edit.

using UnityEngine;

namespace Sabot
{
    /// <summary>A sprung wheel of the nearest Rigidbody on or above its object. It finds the ground with a ray, and nothing hits it.</summary>
    [AddComponentMenu("Sabot/Sabot Wheel Collider"), DefaultExecutionOrder(ExecutionOrder)]
    public sealed partial class SabotWheelCollider : SabotCollider
    {
        /// <summary>The engine's component. Null wherever World is.</summary>
        public new Engine.WheelCollider Native => (Engine.WheelCollider)Bind();

        [SerializeField, Tooltip("The wheel's centre at full compression, in the object's scaled frame.")]
        Vector3 m_Center;
        /// <summary>The wheel's centre at full compression, in the object's scaled frame.</summary>
        public Vector3 center
        {
            get => Live is Engine.WheelCollider live ? live.Center.ToUnity() : m_Center;
            set => Edit(ref m_Center, value, (Engine.WheelCollider live, Vector3 v) => live.Center = v.ToEngine());
        }

        [SerializeField, Tooltip("Radius, which the scale along Y multiplies.")]
        float m_Radius = 0.5f;
        /// <summary>Radius, which the scale along Y multiplies.</summary>
        public float radius
        {
            get => Live is Engine.WheelCollider live ? live.Radius : m_Radius;
            set => Edit(ref m_Radius, value, (Engine.WheelCollider live, float v) => live.Radius = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("How far the wheel can drop below its center, which the scale along Y multiplies.")]
        float m_SuspensionDistance = 0.3f;
        /// <summary>How far the wheel can drop below its center, which the scale along Y multiplies.</summary>
        public float suspensionDistance
        {
            get => Live is Engine.WheelCollider live ? live.SuspensionDistance : m_SuspensionDistance;
            set => Edit(ref m_SuspensionDistance, value, (Engine.WheelCollider live, float v) => live.SuspensionDistance = v.Within(0f, 1000000f));
        }

        [SerializeField, Tooltip("In N/m and N s/m. It carries sprungMass at targetPosition, from 0 (extended) to 1 (compressed).")]
        SerializedJointSpring m_SuspensionSpring = new(35000f, 4500f, 0.5f);
        /// <summary>In N/m and N s/m. It carries sprungMass at targetPosition, from 0 (extended) to 1 (compressed).</summary>
        public JointSpring suspensionSpring
        {
            get => Live is Engine.WheelCollider live ? new SerializedJointSpring(live.SuspensionSpring).ToUnity() : m_SuspensionSpring.ToUnity();
            set => Edit(ref m_SuspensionSpring, new SerializedJointSpring(value), (Engine.WheelCollider live, SerializedJointSpring v) => live.SuspensionSpring = v.ToEngine());
        }

        bool? m_SuspensionExpansionLimited;
        /// <summary>Whether the wheel drops only as fast as its spring can push it, and not at once.</summary>
        public bool suspensionExpansionLimited
        {
            get => Live is Engine.WheelCollider live ? live.SuspensionExpansionLimited : m_SuspensionExpansionLimited ?? false;
            set => Edit(ref m_SuspensionExpansionLimited, value, (Engine.WheelCollider live, bool? v) => live.SuspensionExpansionLimited = v.Value);
        }

        [SerializeField, Tooltip("How far above the bottom of the wheel at rest its forces act, in metres.")]
        float m_ForceAppPointDistance = 0f;
        /// <summary>How far above the bottom of the wheel at rest its forces act, in metres.</summary>
        public float forceAppPointDistance
        {
            get => Live is Engine.WheelCollider live ? live.ForceAppPointDistance : m_ForceAppPointDistance;
            set => Edit(ref m_ForceAppPointDistance, value, (Engine.WheelCollider live, float v) => live.ForceAppPointDistance = v);
        }

        [SerializeField, Tooltip("In kilograms. It resists spinning, as a disc, and adds nothing to the Rigidbody's mass.")]
        float m_Mass = 20f;
        /// <summary>In kilograms. It resists spinning, as a disc, and adds nothing to the Rigidbody's mass.</summary>
        public float mass
        {
            get => Live is Engine.WheelCollider live ? live.Mass : m_Mass;
            set => Edit(ref m_Mass, value, (Engine.WheelCollider live, float v) => live.Mass = v.Within(1e-7f, 1e9f));
        }

        [SerializeField, Tooltip("The torque against each rad/s of spin, in N m s.")]
        float m_WheelDampingRate = 0.25f;
        /// <summary>The torque against each rad/s of spin, in N m s.</summary>
        public float wheelDampingRate
        {
            get => Live is Engine.WheelCollider live ? live.WheelDampingRate : m_WheelDampingRate;
            set => Edit(ref m_WheelDampingRate, value, (Engine.WheelCollider live, float v) => live.WheelDampingRate = v.Within(0f, 1e9f));
        }

        [SerializeField, Tooltip("Grip against the share by which the tyre turns faster or slower than it rolls.")]
        SerializedWheelFrictionCurve m_ForwardFriction = new(0.4f, 1f, 0.8f, 0.5f, 1f);
        /// <summary>Grip against the share by which the tyre turns faster or slower than it rolls.</summary>
        public WheelFrictionCurve forwardFriction
        {
            get => Live is Engine.WheelCollider live ? new SerializedWheelFrictionCurve(live.ForwardFriction).ToUnity() : m_ForwardFriction.ToUnity();
            set => Edit(ref m_ForwardFriction, new SerializedWheelFrictionCurve(value), (Engine.WheelCollider live, SerializedWheelFrictionCurve v) => live.ForwardFriction = v.ToEngine());
        }

        [SerializeField, Tooltip("Grip against the sine of the angle between where the tyre points and where it goes.")]
        SerializedWheelFrictionCurve m_SidewaysFriction = new(0.2f, 1f, 0.5f, 0.75f, 1f);
        /// <summary>Grip against the sine of the angle between where the tyre points and where it goes.</summary>
        public WheelFrictionCurve sidewaysFriction
        {
            get => Live is Engine.WheelCollider live ? new SerializedWheelFrictionCurve(live.SidewaysFriction).ToUnity() : m_SidewaysFriction.ToUnity();
            set => Edit(ref m_SidewaysFriction, new SerializedWheelFrictionCurve(value), (Engine.WheelCollider live, SerializedWheelFrictionCurve v) => live.SidewaysFriction = v.ToEngine());
        }

        float? m_MotorTorque;
        /// <summary>In newton metres. Negative drives backward. Any but zero keeps the vehicle awake.</summary>
        public float motorTorque
        {
            get => Live is Engine.WheelCollider live ? live.MotorTorque : m_MotorTorque ?? 0f;
            set => Edit(ref m_MotorTorque, value, (Engine.WheelCollider live, float? v) => live.MotorTorque = v.Value);
        }

        float? m_BrakeTorque;
        /// <summary>In newton metres.</summary>
        public float brakeTorque
        {
            get => Live is Engine.WheelCollider live ? live.BrakeTorque : m_BrakeTorque ?? 0f;
            set => Edit(ref m_BrakeTorque, value, (Engine.WheelCollider live, float? v) => live.BrakeTorque = v.Value.Within(0f, float.MaxValue));
        }

        float? m_SteerAngle;
        /// <summary>In degrees about the Rigidbody's Y axis. Positive turns right.</summary>
        public float steerAngle
        {
            get => Live is Engine.WheelCollider live ? live.SteerAngle : m_SteerAngle ?? 0f;
            set => Edit(ref m_SteerAngle, value, (Engine.WheelCollider live, float? v) => live.SteerAngle = v.Value);
        }

        float? m_RotationSpeed;
        /// <summary>Spin in degrees per second. Positive rolls forward.</summary>
        public float rotationSpeed
        {
            get => Live is Engine.WheelCollider live ? live.RotationSpeed : m_RotationSpeed ?? 0f;
            set => Edit(ref m_RotationSpeed, value, (Engine.WheelCollider live, float? v) => live.RotationSpeed = v.Value);
        }

        float? m_SprungMass;
        /// <summary>The kilograms that the spring is preloaded for. Setting it turns automaticSprungMass off.</summary>
        public float sprungMass
        {
            get => Bind() is Engine.WheelCollider live ? live.SprungMass : m_SprungMass ?? 0f;
            set => Edit(ref m_SprungMass, value, (Engine.WheelCollider live, float? v) => live.SprungMass = v.Value.Within(0f, 1e9f));
        }

        /// <summary>Whether the wheel met the ground as the last step began.</summary>
        public bool isGrounded =>
            Native is { } live ? live.IsGrounded : default;

        /// <summary>Spin in turns per minute.</summary>
        public float rpm =>
            Native is { } live ? live.Rpm : default;

        /// <summary>Its contact in the last step, unless it was in the air.</summary>
        public bool GetGroundHit(out SabotWheelHit hit)
        {
            hit = default;
            if (Native is not { } live || !live.GetGroundHit(out var found)) return false;
            hit = new SabotWheelHit(World, found);
            return true;
        }

        /// <summary>Turns automaticSprungMass on for every wheel of the vehicle.</summary>
        public void ResetSprungMasses() =>
            Try(0, static (Engine.WheelCollider live, int _) => live.ResetSprungMasses());

        private protected override Engine.Component Create(Engine.GameObject owner)
        {
            var options = new Engine.WheelCollider.Options { Enabled = enabled };
            options.IsTrigger = m_IsTrigger;
            if (m_ContactOffset.HasValue) options.ContactOffset = m_ContactOffset.Value.Within(1e-6f, 1000f);
            options.IncludeLayers = m_IncludeLayers.value;
            options.ExcludeLayers = m_ExcludeLayers.value;
            options.LayerOverridePriority = m_LayerOverridePriority;
            options.Material = Assets.Copy(m_Material);
            options.Center = m_Center.ToEngine();
            options.Radius = m_Radius.Within(0f, 1000000f);
            options.SuspensionDistance = m_SuspensionDistance.Within(0f, 1000000f);
            options.SuspensionSpring = m_SuspensionSpring.ToEngine();
            if (m_SuspensionExpansionLimited.HasValue) options.SuspensionExpansionLimited = m_SuspensionExpansionLimited.Value;
            options.ForceAppPointDistance = m_ForceAppPointDistance;
            options.Mass = m_Mass.Within(1e-7f, 1e9f);
            options.WheelDampingRate = m_WheelDampingRate.Within(0f, 1e9f);
            options.ForwardFriction = m_ForwardFriction.ToEngine();
            options.SidewaysFriction = m_SidewaysFriction.ToEngine();
            if (m_MotorTorque.HasValue) options.MotorTorque = m_MotorTorque.Value;
            if (m_BrakeTorque.HasValue) options.BrakeTorque = m_BrakeTorque.Value.Within(0f, float.MaxValue);
            if (m_SteerAngle.HasValue) options.SteerAngle = m_SteerAngle.Value;
            if (m_RotationSpeed.HasValue) options.RotationSpeed = m_RotationSpeed.Value;
            if (m_SprungMass.HasValue) options.SprungMass = m_SprungMass.Value.Within(0f, 1e9f);
            return owner.AddComponent(options);
        }

        private protected override void SendFields()
        {
            Engine.WheelCollider live = Native;
            if (!Equals(live.IsTrigger, m_IsTrigger)) live.IsTrigger = m_IsTrigger;
            if (!Equals(live.IncludeLayers, m_IncludeLayers.value)) live.IncludeLayers = m_IncludeLayers.value;
            if (!Equals(live.ExcludeLayers, m_ExcludeLayers.value)) live.ExcludeLayers = m_ExcludeLayers.value;
            if (!Equals(live.LayerOverridePriority, m_LayerOverridePriority)) live.LayerOverridePriority = m_LayerOverridePriority;
            if (!Equals(live.Material, Assets.Copy(m_Material))) live.Material = Assets.Copy(m_Material);
            if (!Equals(live.Center, m_Center.ToEngine())) live.Center = m_Center.ToEngine();
            if (!Equals(live.Radius, m_Radius.Within(0f, 1000000f))) live.Radius = m_Radius.Within(0f, 1000000f);
            if (!Equals(live.SuspensionDistance, m_SuspensionDistance.Within(0f, 1000000f))) live.SuspensionDistance = m_SuspensionDistance.Within(0f, 1000000f);
            if (!Equals(live.SuspensionSpring, m_SuspensionSpring.ToEngine())) live.SuspensionSpring = m_SuspensionSpring.ToEngine();
            if (!Equals(live.ForceAppPointDistance, m_ForceAppPointDistance)) live.ForceAppPointDistance = m_ForceAppPointDistance;
            if (!Equals(live.Mass, m_Mass.Within(1e-7f, 1e9f))) live.Mass = m_Mass.Within(1e-7f, 1e9f);
            if (!Equals(live.WheelDampingRate, m_WheelDampingRate.Within(0f, 1e9f))) live.WheelDampingRate = m_WheelDampingRate.Within(0f, 1e9f);
            if (!Equals(live.ForwardFriction, m_ForwardFriction.ToEngine())) live.ForwardFriction = m_ForwardFriction.ToEngine();
            if (!Equals(live.SidewaysFriction, m_SidewaysFriction.ToEngine())) live.SidewaysFriction = m_SidewaysFriction.ToEngine();
        }

        private protected override void ReadFields()
        {
            Engine.WheelCollider live = Native;
            m_IsTrigger = live.IsTrigger;
            if (m_ContactOffset.HasValue) m_ContactOffset = live.ContactOffset;
            m_IncludeLayers = (LayerMask)live.IncludeLayers;
            m_ExcludeLayers = (LayerMask)live.ExcludeLayers;
            m_LayerOverridePriority = live.LayerOverridePriority;
            m_Center = live.Center.ToUnity();
            m_Radius = live.Radius;
            m_SuspensionDistance = live.SuspensionDistance;
            m_SuspensionSpring = new(live.SuspensionSpring);
            if (m_SuspensionExpansionLimited.HasValue) m_SuspensionExpansionLimited = live.SuspensionExpansionLimited;
            m_ForceAppPointDistance = live.ForceAppPointDistance;
            m_Mass = live.Mass;
            m_WheelDampingRate = live.WheelDampingRate;
            m_ForwardFriction = new(live.ForwardFriction);
            m_SidewaysFriction = new(live.SidewaysFriction);
            if (m_MotorTorque.HasValue) m_MotorTorque = live.MotorTorque;
            if (m_BrakeTorque.HasValue) m_BrakeTorque = live.BrakeTorque;
            if (m_SteerAngle.HasValue) m_SteerAngle = live.SteerAngle;
            if (m_RotationSpeed.HasValue) m_RotationSpeed = live.RotationSpeed;
            if (m_SprungMass.HasValue) m_SprungMass = live.SprungMass;
        }
    }
}
