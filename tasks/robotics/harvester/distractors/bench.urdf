<?xml version="1.0" encoding="UTF-8"?>
<robot name="aliquot">
  <link name="base_link">
    <collision><geometry><box size="0.216 0.172 0.272"/></geometry></collision>
  </link>
  <link name="plate_shuttle">
    <visual><geometry><mesh filename="package://aliquot/plate_shuttle.stl"/></geometry></visual>
  </link>
  <link name="plate_gripper">
    <collision><geometry><box size="0.054 0.077 0.099"/></geometry></collision>
  </link>
  <link name="dosing_arm">
    <collision><geometry><box size="0.036 0.035 0.067"/></geometry></collision>
  </link>
  <link name="needle">
    <visual><geometry><mesh filename="package://aliquot/needle.stl"/></geometry></visual>
  </link>
  <link name="ph_arm">
    <visual><geometry><mesh filename="package://aliquot/ph_arm.stl"/></geometry></visual>
  </link>
  <link name="ph_electrode">
    <visual><geometry><mesh filename="package://aliquot/ph_electrode.stl"/></geometry></visual>
  </link>
  <link name="balance_pan">
    <visual><geometry><mesh filename="package://aliquot/balance_pan.stl"/></geometry></visual>
  </link>
  <link name="rack_elevator">
    <collision><geometry><box size="0.04 0.05 0.066"/></geometry></collision>
  </link>
  <link name="tube_conveyor">
    <visual><geometry><mesh filename="package://aliquot/tube_conveyor.stl"/></geometry></visual>
  </link>
  <link name="syringe_carriage">
    <visual><geometry><mesh filename="package://aliquot/syringe_carriage.stl"/></geometry></visual>
  </link>
  <link name="plunger">
    <visual><geometry><mesh filename="package://aliquot/plunger.stl"/></geometry></visual>
  </link>
  <link name="tip_ejector">
    <visual><geometry><mesh filename="package://aliquot/tip_ejector.stl"/></geometry></visual>
  </link>
  <link name="dosing_arm_2">
    <collision><geometry><box size="0.088 0.105 0.052"/></geometry></collision>
  </link>
  <link name="needle_2">
    <visual><geometry><mesh filename="package://aliquot/needle_2.stl"/></geometry></visual>
  </link>
  <link name="plate_shuttle_2">
    <collision><geometry><box size="0.061 0.095 0.038"/></geometry></collision>
  </link>
  <link name="plate_gripper_2">
    <visual><geometry><mesh filename="package://aliquot/plate_gripper_2.stl"/></geometry></visual>
  </link>
  <link name="filter_wheel">
    <collision><geometry><box size="0.103 0.039 0.11"/></geometry></collision>
  </link>
  <link name="photometer">
    <visual><geometry><mesh filename="package://aliquot/photometer.stl"/></geometry></visual>
  </link>
  <link name="syringe_carriage_2">
    <visual><geometry><mesh filename="package://aliquot/syringe_carriage_2.stl"/></geometry></visual>
  </link>
  <link name="plunger_2">
    <visual><geometry><mesh filename="package://aliquot/plunger_2.stl"/></geometry></visual>
  </link>
  <link name="tip_ejector_2">
    <visual><geometry><mesh filename="package://aliquot/tip_ejector_2.stl"/></geometry></visual>
  </link>
  <link name="rack_elevator_2">
    <collision><geometry><box size="0.067 0.103 0.057"/></geometry></collision>
  </link>
  <link name="tube_conveyor_2">
    <collision><geometry><box size="0.087 0.077 0.092"/></geometry></collision>
  </link>
  <link name="filter_wheel_2">
    <collision><geometry><box size="0.106 0.105 0.076"/></geometry></collision>
  </link>
  <!-- Moves freely, no actuator -->
  <joint name="plate_shuttle_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle"/>
    <origin xyz="-0.027 -0.064 -0.086"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.076" effort="416" velocity="0.46"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="plate_gripper_joint" type="revolute">
    <parent link="plate_shuttle"/>
    <child link="plate_gripper"/>
    <origin xyz="0.187 -0.174 0.113"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.99" upper="1.94" effort="99" velocity="1.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="dosing_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm"/>
    <origin xyz="0.083 0.062 -0.093"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.76" upper="2.46" effort="29" velocity="2.9"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="needle_joint" type="prismatic">
    <parent link="dosing_arm"/>
    <child link="needle"/>
    <origin xyz="-0.154 -0.035 0.17"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.226" effort="673" velocity="0.27"/>
  </joint>
  <!-- Brushless, 143:1 gearing -->
  <joint name="ph_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm"/>
    <origin xyz="-0.149 0 -0.203"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.42" upper="0.40" effort="15" velocity="2.8"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="ph_electrode_joint" type="prismatic">
    <parent link="ph_arm"/>
    <child link="ph_electrode"/>
    <origin xyz="0.187 -0.071 0.006"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.063" effort="717" velocity="0.22"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="balance_pan_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan"/>
    <origin xyz="0.146 0.011 0.209"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.062" effort="647" velocity="0.09"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="rack_elevator_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator"/>
    <origin xyz="0.199 -0.2 -0.178"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.236" effort="615" velocity="0.45"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="tube_conveyor_joint" type="continuous">
    <parent link="rack_elevator"/>
    <child link="tube_conveyor"/>
    <origin xyz="-0.075 -0.039 0.111"/>
    <axis xyz="1 0 0"/>
    <limit effort="42" velocity="24.7"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="syringe_carriage_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage"/>
    <origin xyz="0.087 0.185 -0.09"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.176" effort="232" velocity="0.26"/>
  </joint>
  <!-- Stepper, 1.4 A a phase -->
  <joint name="plunger_joint" type="prismatic">
    <parent link="syringe_carriage"/>
    <child link="plunger"/>
    <origin xyz="0.178 -0.035 -0.166"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.060" effort="174" velocity="0.13"/>
  </joint>
  <!-- Oil at 108 bar -->
  <joint name="tip_ejector_joint" type="prismatic">
    <parent link="plunger"/>
    <child link="tip_ejector"/>
    <origin xyz="-0.142 -0.157 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.135" effort="88" velocity="0.35"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="dosing_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm_2"/>
    <origin xyz="0.015 -0.002 0.069"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.89" upper="1.10" effort="88" velocity="1.2"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="needle_2_joint" type="prismatic">
    <parent link="dosing_arm_2"/>
    <child link="needle_2"/>
    <origin xyz="-0.171 0.01 0.065"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.218" effort="777" velocity="0.56"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="plate_shuttle_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle_2"/>
    <origin xyz="-0.172 0.162 0.166"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.036" effort="604" velocity="0.43"/>
  </joint>
  <!-- Oil at 124 bar -->
  <joint name="plate_gripper_2_joint" type="revolute">
    <parent link="plate_shuttle_2"/>
    <child link="plate_gripper_2"/>
    <origin xyz="-0.067 -0.035 0.178"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.70" upper="2.33" effort="122" velocity="2.7"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="filter_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel"/>
    <origin xyz="0.086 0.081 0.131"/>
    <axis xyz="0 1 0"/>
    <limit effort="22" velocity="13.1"/>
  </joint>
  <!-- Offset measured by Nadia Ibáñez -->
  <joint name="photometer_joint" type="fixed">
    <parent link="filter_wheel"/>
    <child link="photometer"/>
    <origin xyz="0.059 0.091 -0.219"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="syringe_carriage_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage_2"/>
    <origin xyz="0.119 -0.132 0.134"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.108" effort="531" velocity="0.24"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="plunger_2_joint" type="prismatic">
    <parent link="syringe_carriage_2"/>
    <child link="plunger_2"/>
    <origin xyz="0.077 0.155 0.194"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.175" effort="799" velocity="0.50"/>
  </joint>
  <!-- Stepper, 1.2 A a phase -->
  <joint name="tip_ejector_2_joint" type="prismatic">
    <parent link="plunger_2"/>
    <child link="tip_ejector_2"/>
    <origin xyz="0.023 -0.14 -0.07"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.243" effort="130" velocity="0.53"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="rack_elevator_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator_2"/>
    <origin xyz="0.193 -0.16 -0.03"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.100" effort="400" velocity="0.53"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="tube_conveyor_2_joint" type="continuous">
    <parent link="rack_elevator_2"/>
    <child link="tube_conveyor_2"/>
    <origin xyz="0.177 -0.011 0.092"/>
    <axis xyz="0 0 1"/>
    <limit effort="40" velocity="5.0"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="filter_wheel_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel_2"/>
    <origin xyz="0.196 -0.188 0.072"/>
    <axis xyz="0 0 1"/>
    <limit effort="27" velocity="23.4"/>
  </joint>
</robot>
