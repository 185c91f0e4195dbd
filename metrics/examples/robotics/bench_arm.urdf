<?xml version="1.0" encoding="UTF-8"?>
<robot name="bench_arm">
  <material name="slate"><color rgba="0.3 0.35 0.4 1"/></material>
  <link name="base">
    <inertial>
      <origin xyz="0 0 0.02"/>
      <mass value="1.85"/>
      <inertia ixx="0.0032" ixy="0" ixz="0" iyy="0.0034" iyz="0" izz="0.0059"/>
    </inertial>
    <visual>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry><mesh filename="package://bench_arm/meshes/base.stl" scale="0.001 0.001 0.001"/></geometry>
      <material name="slate"/>
    </visual>
  </link>
  <link name="turret">
    <collision><geometry><cylinder radius="0.045" length="0.06"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <collision><geometry><box size="0.04 0.03 0.22"/></geometry></collision>
  </link>
  <link name="forearm">
    <collision><geometry><box size="0.03 0.025 0.18"/></geometry></collision>
  </link>
  <link name="finger">
    <collision><geometry><sphere radius="0.012"/></geometry></collision>
  </link>
  <link name="camera"/>
  <!-- Limits were measured with the cable loom fitted. -->
  <joint name="waist" type="continuous">
    <parent link="base"/>
    <child link="turret"/>
    <origin xyz="0 0 0.04" rpy="0 0 0"/>
    <axis xyz="0 0 1"/>
  </joint>
  <joint name="shoulder" type="revolute">
    <parent link="turret"/>
    <child link="upper_arm"/>
    <origin xyz="0.01 0 0.06" rpy="0 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.57" upper="1.31" effort="12" velocity="1.8"/>
  </joint>
  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/>
    <child link="forearm"/>
    <origin xyz="0 -0.015 0.22" rpy="0 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.05" effort="7.5" velocity="2.4"/>
  </joint>
  <joint name="grip" type="prismatic">
    <parent link="forearm"/>
    <child link="finger"/>
    <origin xyz="0 0.008 0.18" rpy="0 0 0"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0.002" upper="0.035" effort="20" velocity="0.1"/>
  </joint>
  <joint name="mount" type="fixed">
    <parent link="forearm"/>
    <child link="camera"/>
    <origin xyz="0.025 0 0.14" rpy="0 0 0"/>
  </joint>
  <transmission name="shoulder_drive">
    <type>transmission_interface/SimpleTransmission</type>
    <joint name="shoulder"><hardwareInterface>EffortJointInterface</hardwareInterface></joint>
    <actuator name="shoulder_motor"><mechanicalReduction>50</mechanicalReduction></actuator>
  </transmission>
  <gazebo reference="finger"><mu1>0.9</mu1></gazebo>
  <gazebo reference="base"><material>Gazebo/Grey</material></gazebo>
</robot>
